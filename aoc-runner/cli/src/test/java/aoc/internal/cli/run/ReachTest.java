package aoc.internal.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.internal.core.catalog.Scope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReachTest {
  @ParameterizedTest
  @CsvSource({
    "src/year2021/Day03.java, true",
    "src/year2021/Day03Brute.java, true",
    "src/Grid.java, true",
    "aoc.toml, true",
    "Cargo.toml, true",
    "examples/2021/03/small.txt, true",
    "../store/inputs/2021/03.txt, true",
    "../plugins/mine.jar, true",
    "src/year2021/Day02.java, true", // Day 3 calls it.
    "src/year2021/Day01.java, true", // Day 2 calls it.
    "2021/02/intcode.py, true", // Day 2 names it.
    "map7.txt, true",
    "src/year2021/Day04.java, false",
    "src/year2021/Day30.java, false",
    "src/year2020/Day03Old.java, false",
    "day05/main.py, false",
    "examples/2021/04/small.txt, false",
    "../store/inputs/2021/04.txt, false",
    "../store/examples/2020/03/guess-1.txt, false",
    "README.md, false",
    "notes.txt, false"
  })
  void aSaveMattersOnlyIfTheDayMayUseTheFile(String name, boolean matters, @TempDir Path scratch)
      throws IOException {
    Path root = scratch.resolve("workspace");
    Path sources = Files.createDirectories(root.resolve("src/year2021"));
    List<Path> own =
        List.of(
            Files.writeString(sources.resolve("Day03.java"), "Day02.read(\"map\" + 7 + \".txt\")"),
            Files.writeString(sources.resolve("Day02.java"), "Day01.parse(intcode)"),
            Files.writeString(sources.resolve("Day04.java"), "open(\"notes.txt\")"));
    Set<Path> saved = Set.of(root.resolve(name).normalize());

    assertThat(new Reach(Scope.parse("2021", "3"), Optional.of(root)).coversAny(saved, own))
        .isEqualTo(matters);
    assertThat(new Reach(Scope.parse("2021", null), Optional.of(root)).coversAny(saved, own))
        .isTrue();
  }
}
