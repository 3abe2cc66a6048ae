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

  <artifactId>aoc-kit</artifactId>
  <description>What every command needs: argument parsing, JSON, tables and safe writes.</description>

  <dependencies>
    <dependency>
      <groupId>aoc</groupId>
      <artifactId>aoc-api</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.jr</groupId>
      <artifactId>jackson-jr-objects</artifactId>
    </dependency>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Secrets for ChildTest to withhold. -->
          <environmentVariables>
            <AOC_SESSION>invented-token</AOC_SESSION>
            <AOC_KEY>invented-key</AOC_KEY>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
