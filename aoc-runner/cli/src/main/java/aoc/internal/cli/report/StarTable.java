package aoc.internal.cli.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.kit.Json;
import aoc.internal.kit.Times;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Stars and times by day, as {@code aoc report} publishes them. */
public record StarTable(List<Row> rows) {
  private static final String STAR = "\u2b50";
  private static final Pattern ROW =
      Pattern.compile("adventofcode\\.com/(\\d{4})/day/(\\d\\d?)\\) *\\|([^|\\n]*)\\|(.*)");

  /** A part has a time if the user's engine answered it, and nothing says that it is wrong. */
  public record Row(PuzzleId puzzle, int stars, Map<Part, Long> nanos) {}

  /** What a table that was written earlier says of a day. */
  public record Claim(PuzzleId puzzle, long stars, boolean timed) {}

  public static List<Claim> claimsIn(String markdown) {
    return ROW.matcher(markdown)
        .results()
        .map(
            row ->
                new Claim(
                    new PuzzleId(Integer.parseInt(row.group(1)), Integer.parseInt(row.group(2))),
                    row.group(3).chars().filter(c -> c == STAR.charAt(0)).count(),
                    row.group(4).chars().anyMatch(Character::isDigit)))
        .toList();
  }

  /** A table for each year, the latest first. */
  public String markdown() {
    return rows.isEmpty()
        ? "No stars yet.\n"
        : rows.stream()
            .collect(groupingBy(row -> row.puzzle().year(), TreeMap::new, toList()))
            .descendingMap()
            .values()
            .stream()
            .map(StarTable::table)
            .collect(joining("\n"));
  }

  public Json json() {
    return Json.object().put("days", rows.stream().map(StarTable::json).toList());
  }

  private static String table(List<Row> rows) {
    StringBuilder text =
        new StringBuilder(
            "### "
                + rows.get(0).puzzle().year()
                + "\n\n| Day | Stars | Part 1 | Part 2 |\n|--:|:--|--:|--:|\n");
    for (Row row : rows) {
      text.append(
          "| [%s](https://adventofcode.com/%s/day/%s) | %s | %s | %s |\n"
              .formatted(
                  row.puzzle().day(),
                  row.puzzle().year(),
                  row.puzzle().day(),
                  STAR.repeat(row.stars()),
                  time(List.of(row), Part.ONE),
                  time(List.of(row), Part.TWO)));
    }
    return text.append(
            "| Total | %s | %s | %s |\n"
                .formatted(
                    rows.stream().mapToInt(Row::stars).sum(),
                    time(rows, Part.ONE),
                    time(rows, Part.TWO)))
        .toString();
  }

  private static String time(List<Row> rows, Part part) {
    return rows.stream()
        .flatMap(row -> Stream.ofNullable(row.nanos().get(part)))
        .reduce(Long::sum)
        .map(nanos -> Times.format((double) nanos))
        .orElse("-");
  }

  private static Json json(Row row) {
    Json json =
        Json.object()
            .put("year", row.puzzle().year())
            .put("day", row.puzzle().day())
            .put("stars", row.stars());
    for (Part part : Part.values()) {
      json.put(
          "part" + part.number() + "Millis",
          Optional.ofNullable(row.nanos().get(part))
              .map(nanos -> BigDecimal.valueOf(nanos / 1000, 3))
              .orElse(null));
    }
    return json;
  }
}
