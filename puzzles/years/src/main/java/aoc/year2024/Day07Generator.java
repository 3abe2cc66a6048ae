package aoc.year2024;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * Equations of 3 to 12 numbers with at most 15 digits in all, so that no operators overflow a long.
 * The test value is worked out with or without concatenation, and then often changed a little. Some
 * values are reached before the last number, and some are there twice.
 */
@AutoService(Generator.class)
public final class Day07Generator implements Generator {
  private static final int MOST_DIGITS = 15;

  /** The sum of so many test values fits a long. */
  private static final int MOST_EQUATIONS = 9000;

  private long previous;

  @Override
  public String generate(Choices choices) {
    double again = choices.rate(0.005);
    return choices.lines(
        Math.min(MOST_EQUATIONS, choices.count(1, 850)), () -> equation(choices, again));
  }

  private String equation(Choices choices, double again) {
    int length = choices.between(3, 12);
    List<Integer> numbers = new ArrayList<>();
    int spare = MOST_DIGITS - length;
    while (numbers.size() < length) {
      int extra = choices.between(0, Math.min(2, spare));
      numbers.add(choices.between(1, List.of(9, 99, 999).get(extra)));
      spare -= extra;
    }
    numbers = choices.shuffled(numbers);
    String operators = choices.chance(0.4) ? "+*|" : "+*";
    long value = numbers.get(0);
    for (int number : numbers.subList(1, choices.chance(0.05) ? length - 1 : length)) {
      value =
          switch (choices.pick(operators)) {
            case '+' -> value + number;
            case '*' -> value * number;
            default -> Long.parseLong(value + "" + number);
          };
    }
    if (previous == 0 || !choices.chance(again)) {
      previous = value + (choices.chance(0.3) ? choices.between(1, 9) : 0);
    }
    return previous + ": " + Layouts.joined(" ", numbers);
  }
}
