package aoc.years;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.PuzzleId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** This module's README. */
class IndexTest {
  private static final Path INDEX = Path.of("README.md");

  @Test
  void hasARowForEachYear() throws IOException {
    List<String> rows =
        Days.all().stream().map(PuzzleId::year).distinct().map(IndexTest::row).toList();
    assertThat(Files.readAllLines(INDEX))
        .filteredOn(line -> line.startsWith("| ["))
        .isNotEmpty()
        .isEqualTo(rows);
  }

  @Test
  void everyLinkLeadsToAFile() throws IOException {
    assertThat(Pattern.compile("]\\(([^)#]+)").matcher(Files.readString(INDEX)).results())
        .isNotEmpty()
        .allSatisfy(link -> assertThat(Path.of(link.group(1))).exists());
  }

  private static String row(int year) {
    List<PuzzleId> days = Days.all().stream().filter(day -> day.year() == year).toList();
    String plain =
        days.stream()
            .filter(day -> Days.engines(day).stream().anyMatch(e -> e.engine().equals("plain")))
            .map(day -> "" + day.day())
            .collect(joining(", "));
    return "| [%d](src/main/java/aoc/year%d) | %d | %s |".formatted(year, year, days.size(), plain);
  }
}
