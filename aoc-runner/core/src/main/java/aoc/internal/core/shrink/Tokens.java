package aoc.internal.core.shrink;

import static java.util.stream.Collectors.joining;

import aoc.internal.kit.Shrinker;
import aoc.toolkit.Counter;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Cuts that work on an input's numbers and names. */
final class Tokens {
  private static final Pattern NUMBER = Pattern.compile("(?<!\\d)[1-9]\\d{0,17}(?!\\d)");
  private static final Pattern NAME = Pattern.compile("\\w++");

  /** How many smaller values a number is offered: 0, 1, and then ever nearer to it. */
  private static final int STEPS = 10;

  private static final int MOST = 2000;

  private Tokens() {}

  static List<String> withSmallerNumbers(String text) {
    Pieces numbers = Pieces.of(text, NUMBER);
    return Shrinker.lazily(
        Math.min(MOST, numbers.all().size()) * STEPS,
        choice ->
            numbers.replacing(
                index ->
                    index == choice / STEPS
                        ? smaller(numbers.all().get(index).group(), choice % STEPS)
                        : numbers.all().get(index).group()));
  }

  /** Equal numbers often name one thing, and so must change together. */
  static List<String> withSmallerNumbersEverywhere(String text) {
    Pieces numbers = Pieces.of(text, NUMBER);
    List<String> repeated = repeated(numbers);
    return Shrinker.lazily(
        repeated.size() * STEPS,
        choice ->
            numbers.replacing(
                index -> {
                  String number = numbers.all().get(index).group();
                  return number.equals(repeated.get(choice / STEPS))
                      ? smaller(number, choice % STEPS)
                      : number;
                }));
  }

  /**
   * The text without a thing that several lines name, such as a node of a graph: either without all
   * those lines, or without the line that names it first and with the name struck from the lists in
   * the others.
   */
  static List<String> withoutNames(String text) {
    List<String> names = repeated(Pieces.of(text, NAME));
    return Shrinker.lazily(
        2 * names.size(),
        choice -> {
          String name = "\\b" + names.get(choice / 2) + "\\b";
          Pattern anywhere = Pattern.compile(name);
          Pattern opening = Pattern.compile("^(\\w+ )?" + name);
          String kept =
              text.lines()
                  .filter(line -> !(choice % 2 == 0 ? anywhere : opening).matcher(line).find())
                  .collect(joining("\n", "", "\n"));
          return kept.replaceAll(name + ", ?|,? ?" + name, "");
        });
  }

  private static List<String> repeated(Pieces pieces) {
    Counter<String> counts = Counter.of(pieces.all().stream().map(MatchResult::group).toList());
    return counts.asMap().keySet().stream()
        .filter(token -> counts.get(token) > 1)
        .limit(MOST)
        .toList();
  }

  private static String smaller(String digits, int step) {
    long number = Long.parseLong(digits);
    long value =
        switch (step) {
          case 0, 1 -> step;
          case 2 -> number / 10;
          case STEPS - 1 -> number - 1;
          default -> number - (number >> (step - 2));
        };
    return "" + Math.min(value, number);
  }
}
