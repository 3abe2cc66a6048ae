package aoc.year2020;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Policies and passwords. A policy's two numbers rise, and both are positions in the password. Its
 * letter makes up any share of the password, so that each rule is met and missed narrowly.
 */
@AutoService(Generator.class)
public final class Day02Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    return choices.lines(choices.count(1, 1000), () -> entry(choices));
  }

  private static String entry(Choices choices) {
    int length = choices.between(4, 20);
    int high = choices.tricky(2, length);
    int low = choices.tricky(1, high - 1);
    char letter = choices.pick(Names.LOWER);
    int copies = choices.chance(0.5) ? choices.between(low, high) : choices.between(1, length);
    String password =
        String.valueOf(letter).repeat(copies)
            + choices.text(length - copies, () -> choices.pick(Names.LOWER));
    return "%s-%s %s: %s"
        .formatted(
            low, high, letter, String.join("", choices.shuffled(List.of(password.split("")))));
  }
}
