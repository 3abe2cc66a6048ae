package aoc.year2025;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Problems side by side, each four numbers above an operator, with all lines padded to one length.
 * A problem is aligned left or right, and its numbers only grow or only shrink in length, so no
 * column has a gap. As in real inputs, no digit is 0, and only sums have numbers of four digits.
 */
@AutoService(Generator.class)
public final class Day06Generator implements Generator {
  private static final int NUMBERS = 4;

  @Override
  public String generate(Choices choices) {
    List<List<String>> problems = choices.list(choices.count(1, 1000), () -> problem(choices));
    return Layouts.joined(
        "\n",
        IntStream.rangeClosed(0, NUMBERS)
            .mapToObj(
                row -> String.join(" ", problems.stream().map(rows -> rows.get(row)).toList()))
            .toList());
  }

  /** A problem's rows, all of one width. */
  private static List<String> problem(Choices choices) {
    char operator = choices.pick("+*");
    int width = choices.between(2, operator == '+' ? 4 : 3);
    List<Integer> lengths = choices.list(NUMBERS - 1, () -> choices.between(1, width));
    lengths.add(width);
    Collections.sort(lengths);
    if (choices.chance(0.5)) {
      Collections.reverse(lengths);
    }
    String aligned = (choices.chance(0.5) ? "%" : "%-") + width + "s";
    List<String> rows =
        choices.each(
            lengths,
            length -> aligned.formatted(choices.text(length, () -> choices.between(1, 9))));
    rows.add(operator + " ".repeat(width - 1));
    return rows;
  }
}
