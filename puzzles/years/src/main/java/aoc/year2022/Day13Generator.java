package aoc.year2022;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Pairs of packets with numbers up to 10. Some are near twins, which agree for long and differ in
 * brackets. No packet ties with its partner or with a divider, as [2] would with [[2]].
 */
@AutoService(Generator.class)
public final class Day13Generator implements Generator {
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final Pattern LONE_NUMBER = Pattern.compile("\\[(\\d+)]");
  private static final int DEEPEST = 4;

  @Override
  public String generate(Choices choices) {
    double twins = choices.rate(0.15);
    return String.join(
        "\n\n",
        choices.list(
            choices.count(1, 150),
            () ->
                String.join(
                    "\n", choices.until(() -> pair(choices, twins), Day13Generator::hasNoTie))));
  }

  private static List<String> pair(Choices choices, double twins) {
    String one = list(choices, 1);
    String other =
        choices.chance(twins)
            ? NUMBER.matcher(one).replaceAll(number -> vary(choices, number.group()))
            : list(choices, 1);
    return choices.shuffled(List.of(one, other));
  }

  private static String list(Choices choices, int depth) {
    double nested = depth == 1 ? 0.95 : depth < DEEPEST ? 0.5 : 0;
    List<String> items =
        choices.list(
            choices.between(0, 5),
            () -> choices.chance(nested) ? list(choices, depth + 1) : "" + choices.between(0, 10));
    return "[" + String.join(",", items) + "]";
  }

  private static String vary(Choices choices, String number) {
    return choices.chance(0.3)
        ? choices.pick(List.of("[" + number + "]", "[" + number + ",0]", "[]", "1", "10"))
        : number;
  }

  private static boolean hasNoTie(List<String> pair) {
    return Stream.of(pair.get(0), pair.get(1), "[[2]]", "[[6]]")
            .map(Day13Generator::bare)
            .distinct()
            .count()
        == 4;
  }

  /** Without the brackets round lone numbers, two packets tie only if they read alike. */
  private static String bare(String packet) {
    String barer = LONE_NUMBER.matcher(packet).replaceAll("$1");
    return barer.equals(packet) ? packet : bare(barer);
  }
}
