package aoc.year2022;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 25: Full of Hot Air.
 *
 * <p>Techniques: number theory.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What do you do with a remainder of 3 or 4?</i>
 *
 * <p>This is base 5 with digits from -2 to 2. Read it like any base, and sum in 64 bits. To write a
 * number, add 2: its remainder by 5 then picks the last digit, from the lowest to the highest, and
 * its quotient is the rest, which is written in the same way.
 */
@AutoService(Day.class)
public final class Day25 extends Day {
  private static final String DIGITS = "=-012";
  private static final int BASE = 5;
  private static final int ZERO = 2;

  @Override
  public List<Example> examples() {
    // 3 + 9 + 7 = 25 - 5 - 1
    return List.of(Example.of("1=\n2-\n12\n").part1("1--"));
  }

  @Override
  public Object part1(Input input) {
    long rest = input.trimmed().lines().stream().mapToLong(Day25::value).reduce(0, Math::addExact);
    StringBuilder digits = new StringBuilder();
    do {
      rest = Math.addExact(rest, ZERO);
      digits.append(DIGITS.charAt(Math.floorMod(rest, BASE)));
      rest = Math.floorDiv(rest, BASE);
    } while (rest != 0);
    return digits.reverse().toString();
  }

  private static long value(Line line) {
    return line.only(DIGITS)
        .chars()
        .mapToLong(digit -> DIGITS.indexOf(digit) - ZERO)
        .reduce(0, (value, digit) -> Math.addExact(Math.multiplyExact(value, BASE), digit));
  }
}
