package aoc.year2021;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Supplier;

/**
 * Displays, each with a wiring of its own: the ten digits in some order, and then four of them.
 * Every pattern lists its wires in a new order.
 */
@AutoService(Generator.class)
public final class Day08Generator implements Generator {
  private static final List<Character> WIRES = List.of('a', 'b', 'c', 'd', 'e', 'f', 'g');

  /** The segments of the digits from 0 to 9. */
  private static final List<String> DIGITS =
      List.of(
          "abcefg", "cf", "acdeg", "acdfg", "bcdf", "abdfg", "abdefg", "acf", "abcdefg", "abcdfg");

  @Override
  public String generate(Choices choices) {
    Supplier<String> shown = choices.favouring(DIGITS);
    return choices.lines(
        choices.count(1, 200),
        () -> {
          List<Character> wiring = choices.shuffled(WIRES);
          return patterns(choices, wiring, choices.shuffled(DIGITS))
              + " | "
              + patterns(choices, wiring, choices.list(4, shown));
        });
  }

  private static String patterns(Choices choices, List<Character> wiring, List<String> digits) {
    return String.join(" ", choices.each(digits, digit -> pattern(choices, wiring, digit)));
  }

  private static String pattern(Choices choices, List<Character> wiring, String digit) {
    List<Character> lit = digit.chars().mapToObj(segment -> wiring.get(segment - 'a')).toList();
    return Layouts.joined("", choices.shuffled(lit));
  }
}
