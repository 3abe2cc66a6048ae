package aoc.year2015;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.Numbers;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 25: Let It Snow.
 *
 * <p>Techniques: modular arithmetic, closed form.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How many codes are written before the one in your row and column?</i>
 *
 * <p>A cell lies on diagonal number d = row + column - 1. The diagonals before it hold 1 + 2 + ...
 * + (d - 1) codes, and its own holds column - 1 before it. Take that many steps from the first
 * code, in 64 bits, and keep no grid. Each step multiplies by the same constant, so a modular power
 * does them all at once.
 */
@AutoService(Day.class)
public final class Day25 extends Day {
  private static final long FIRST = 20_151_125;
  private static final long FACTOR = 252_533;
  private static final long MODULUS = 33_554_393;

  @Override
  public List<Example> examples() {
    return List.of(Example.of("Enter the code at row 12, column 30.\n").part1(24367213));
  }

  @Override
  public Object part1(Input input) {
    Line line = input.trimmed().line();
    // Whatever the console says before the place does not matter.
    int[] place =
        line.slice(Math.max(0, line.text().indexOf("row ")))
            .ints("row {}, column {}.", 1, 1_000_000_000);
    long earlierDiagonals = place[0] + place[1] - 2L;
    long earlierCodes = earlierDiagonals * (earlierDiagonals + 1) / 2 + place[1] - 1;
    return FIRST * Numbers.modPow(FACTOR, earlierCodes, MODULUS) % MODULUS;
  }
}
