<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>aoc</groupId>
    <artifactId>aoc-parent</artifactId>
    <version>2.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>aoc-cli</artifactId>
  <description>The command line: picocli commands wired by Dagger, reports and scaffolds.</description>

  <properties>
    <dagger.version>2.60.1</dagger.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>aoc</groupId>
      <artifactId>aoc-core</artifactId>
    </dependency>
    <dependency>
      <groupId>aoc</groupId>
      <artifactId>aoc-site</artifactId>
    </dependency>
    <dependency>
      <groupId>aoc</groupId>
      <artifactId>aoc-programs</artifactId>
    </dependency>
    <dependency>
      <groupId>aoc</groupId>
      <artifactId>aoc-bench</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.dagger</groupId>
      <artifactId>dagger</artifactId>
      <version>${dagger.version}</version>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark</artifactId>
    </dependency>
    <dependency>
      <groupId>org.wiremock</groupId>
      <artifactId>wiremock-standalone</artifactId>
      <version>3.13.2</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>com.google.dagger</groupId>
              <artifactId>dagger-compiler</artifactId>
              <version>${dagger.version}</version>
            </path>
            <path>
              <!-- Dagger needs a newer Guava than the processors before it bring. -->
              <groupId>com.google.guava</groupId>
              <artifactId>guava</artifactId>
              <version>33.6.0-jre</version>
            </path>
          </annotationProcessorPaths>
          </configuration>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <!-- Loads only the factories of the command that runs. -->
                <arg>-Adagger.fastInit=enabled</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
