package aoc.internal.programs.adopt;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Scope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildFileTest {
  @TempDir Path root;

  private List<String> libraries() throws IOException {
    Files.writeString(
        Files.createDirectories(root.resolve("days")).resolve("Day01.java"), "class Day01 {}");
    return new BuildFile(new Repository(root, Scope.of(new PuzzleId(2021, 1))), "days/Day01.java")
        .libraries();
  }

  @Test
  void readsAPomsOwnDependenciesWithItsParentsVersions() throws IOException {
    Files.writeString(
        root.resolve("pom.xml"),
        """
        <project>
          <properties><one.version> 1.5 </one.version></properties>
          <dependencyManagement><dependencies>
            <dependency><groupId>g</groupId><artifactId>two</artifactId><version>2</version></dependency>
          </dependencies></dependencyManagement>
        </project>
        """);
    Files.writeString(
        Files.createDirectories(root.resolve("days")).resolve("pom.xml"),
        """
        <project xmlns="http://maven.apache.org/POM/4.0.0">
          <dependencies>
            <dependency>
              <exclusions><exclusion><groupId>x</groupId></exclusion></exclusions>
              <groupId>g</groupId><artifactId>one</artifactId><version>${one.version}</version>
            </dependency>
            <dependency><groupId>g</groupId><artifactId>two</artifactId></dependency>
            <!-- <dependency><groupId>g</groupId><artifactId>old</artifactId><version>1</version></dependency> -->
            <dependency><groupId>g</groupId><artifactId>junit</artifactId><version>4</version><scope>test</scope></dependency>
          </dependencies>
        </project>
        """,
        UTF_16);
    assertThat(libraries()).containsExactly("g:one:1.5", "g:two:2");
  }

  @Test
  void readsGradleBesideAPomThatIsNotXml() throws IOException {
    Files.writeString(root.resolve("pom.xml"), "<project>");
    Files.writeString(root.resolve("gradle.properties"), "oneVersion=1.5\n");
    Files.writeString(
        Files.createDirectories(root.resolve("days")).resolve("build.gradle"),
        "dependencies {\n  implementation \"g:one:$oneVersion\"\n}\n");
    assertThat(libraries()).containsExactly("g:one:1.5");
  }
}
