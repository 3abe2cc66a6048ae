<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>aoc</groupId>
    <artifactId>aoc-parent</artifactId>
    <version>2.0.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>aoc-tests</artifactId>
  <description>End-to-end tests of the packaged program, and the rules of the architecture.</description>

  <dependencies>
    <dependency>
      <groupId>aoc</groupId>
      <artifactId>aoc-dist</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- Named here, or the testkit would leave out its libraries. -->
    <dependency>
      <groupId>aoc</groupId>
      <artifactId>aoc-kit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>aoc</groupId>
      <artifactId>aoc-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>aoc</groupId>
      <artifactId>aoc-day17-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>4.35.0</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <!-- It downloads browsers and drivers; the tests use only those on the PATH. -->
          <groupId>org.seleniumhq.selenium</groupId>
          <artifactId>selenium-manager</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <aoc.checkout>${project.basedir}/..</aoc.checkout>
            <aoc.localRepository>${settings.localRepository}</aoc.localRepository>
            <junit.jupiter.execution.timeout.default>3m</junit.jupiter.execution.timeout.default>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <!-- These need the distribution, so they run after packaging. -->
            <id>default-test</id>
            <phase>integration-test</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
