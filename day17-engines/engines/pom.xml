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

  <artifactId>aoc-day17-engines</artifactId>
  <description>The bundled Conway Cubes engines.</description>

  <properties>
    <tests.jit/>
  </properties>

  <dependencies>
    <dependency>
      <groupId>aoc</groupId>
      <artifactId>aoc-day17-api</artifactId>
    </dependency>
    <dependency>
      <groupId>aoc</groupId>
      <artifactId>aoc-patterns</artifactId>
    </dependency>
    <dependency>
      <groupId>aoc</groupId>
      <artifactId>aoc-day17-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>aoc</groupId>
      <artifactId>aoc-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <!-- The files that Day17.sources lists for "aoc hint". -->
        <directory>src/main/java</directory>
        <includes>
          <include>**/CubeSolver.java</include>
          <include>**/PythonDictEngine.java</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
