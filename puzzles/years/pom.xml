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

  <artifactId>aoc-years</artifactId>
  <description>A solver for every day, and its generator, with a package for each year.</description>

  <properties>
    <!-- Parsed inputs are records of arrays, which are never compared or hashed. -->
    <errorprone.more>-Xep:ArrayRecordComponent:OFF</errorprone.more>
    <tests.jit/>
  </properties>

  <dependencies>
    <dependency>
      <groupId>aoc</groupId>
      <artifactId>aoc-api</artifactId>
    </dependency>
    <dependency>
      <groupId>aoc</groupId>
      <artifactId>aoc-kit</artifactId>
    </dependency>
    <dependency>
      <groupId>aoc</groupId>
      <artifactId>aoc-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jsoup</groupId>
      <artifactId>jsoup</artifactId>
      <version>1.24.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <!-- "aoc hint" reads the solvers' sources from beside their classes. -->
        <directory>src/main/java</directory>
        <excludes>
          <exclude>**/Day??Generator*.java</exclude>
          <exclude>**/package-info.java</exclude>
          <exclude>aoc/years/invent/**</exclude>
        </excludes>
      </resource>
    </resources>
  </build>
</project>
