package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the packaged folder holds. */
class DistributionTest {
  @Test
  void listsExactlyTheLibrariesThatItShipsEachWithALicence() throws IOException {
    String notice = Files.readString(Aoc.DISTRIBUTION.resolve("THIRD-PARTY.md"));
    List<String> listed =
        Pattern.compile("(?m)^\\| `(\\S+\\.jar)` \\| `\\S+` \\| \\w")
            .matcher(notice)
            .results()
            .map(row -> row.group(1))
            .toList();
    assertThat(Arrays.stream(Aoc.DISTRIBUTION.resolve("lib").toFile().list()))
        .filteredOn(jar -> !jar.startsWith("aoc-") && !jar.equals("services"))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(listed);
    assertThat(notice).contains("picocli's jar was altered");
  }

  @Test
  void copiesEveryListOfServicesOutOfItsOwnJars() throws IOException {
    Path lib = Aoc.DISTRIBUTION.resolve("lib");
    int lists = 0;
    for (String name : lib.toFile().list((folder, name) -> name.startsWith("aoc-"))) {
      Path copies = lib.resolve("services").resolve(name.replaceFirst("-\\d.*", ""));
      try (ZipFile jar = new ZipFile(lib.resolve(name).toFile())) {
        for (ZipEntry entry : Collections.list(jar.entries())) {
          if (entry.getName().matches("META-INF/services/.+")) {
            assertThat(copies.resolve(entry.getName()))
                .hasBinaryContent(jar.getInputStream(entry).readAllBytes());
            lists++;
          }
        }
      }
    }
    assertThat(lists).isGreaterThan(5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"aoc-api", "aoc-day17-api", "aoc-ships-api", "aoc-mosaic-api"})
  void pluginAuthorsGetEachInterfaceWithItsSources(String module) throws IOException {
    String version = Files.readString(Aoc.DISTRIBUTION.resolve("build.txt")).split(" ", -1)[0];
    Path folder = Aoc.DISTRIBUTION.resolve("repository/aoc/" + module + "/" + version);
    for (String suffix : List.of(".jar", "-sources.jar", ".pom")) {
      assertThat(folder.resolve(module + "-" + version + suffix)).isNotEmptyFile();
    }
  }
}
