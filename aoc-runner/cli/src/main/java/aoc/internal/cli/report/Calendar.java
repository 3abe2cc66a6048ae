package aoc.internal.cli.report;

import static java.util.stream.Collectors.joining;

import aoc.api.PuzzleId;
import aoc.internal.kit.Table;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A line for each year, with a mark for each of its days. */
public final class Calendar {
  private Calendar() {}

  /**
   * The table, under a ruler of the days' numbers.
   *
   * @param remarks the cells that follow a year's marks
   */
  public static Table of(
      Collection<PuzzleId> puzzles,
      Function<PuzzleId, String> mark,
      IntFunction<List<String>> remarks) {
    Table table = new Table().row("", "1       5         10        15        20        25");
    puzzles.stream()
        .mapToInt(PuzzleId::year)
        .distinct()
        .sorted()
        .forEach(
            year -> {
              String marks =
                  IntStream.rangeClosed(1, PuzzleId.daysIn(year))
                      .mapToObj(day -> mark.apply(new PuzzleId(year, day)))
                      .collect(joining(" "));
              table.row(
                  Stream.concat(Stream.of("" + year, marks), remarks.apply(year).stream())
                      .toList());
            });
    return table;
  }
}
