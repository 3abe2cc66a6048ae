package aoc.year2017;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * Rows of sixteen numbers with tabs between them. Each row starts from a number and a multiple of
 * it, and takes in only numbers that neither divide nor are divided by those it has.
 */
@AutoService(Generator.class)
public final class Day02Generator implements Generator {
  private static final int COLUMNS = 16;
  private static final int LARGEST = 7500;

  @Override
  public String generate(Choices choices) {
    int columns = Math.min(COLUMNS, choices.side(2, COLUMNS));
    return choices.lines(choices.count(1, 16), () -> row(choices, columns));
  }

  private static String row(Choices choices, int columns) {
    int most = choices.between(350, LARGEST);
    int least = most / 30;
    int divisor = choices.between(least, most / 2);
    List<Integer> row =
        new ArrayList<>(List.of(divisor, divisor * choices.between(2, most / divisor)));
    choices.list(
        columns - 2,
        () ->
            row.add(choices.until(() -> choices.between(least, most), next -> isApart(next, row))));
    return Layouts.joined("\t", choices.shuffled(row));
  }

  private static boolean isApart(int number, List<Integer> row) {
    return row.stream().allMatch(other -> number % other != 0 && other % number != 0);
  }
}
