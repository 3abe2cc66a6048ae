package aoc.year2015;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;

/**
 * Day 17: No Such Thing as Too Much.
 *
 * <p>Techniques: dynamic programming, combinatorics.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What is left to decide once you have taken, or not taken, the first container?</i>
 *
 * <p>The same question, with one container fewer and perhaps less to hold. So the number of ways is
 * the sum of those two cases, which a function can find by calling itself. Containers of the same
 * size are still different containers, so do not put the sizes in a set.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What else could you note about each way that you find?</i>
 *
 * <p>Note how many containers it uses, and keep a count of the ways for each such number. The
 * answer is the first count that is not zero, and not the number of containers.
 *
 * <h2>The code</h2>
 *
 * <p>A table holds the ways to hold each amount in each number of containers, and the containers
 * are taken in one at a time.
 */
@AutoService(Day.class)
public final class Day17 extends Day {
  static final Parameter LITERS = Parameter.of("liters", 150, "the eggnog to store");

  @Override
  public List<Example> examples() {
    // 100 with either 50, or 100 + 30 + 20, or 50 + 50 + 30 + 20.
    return List.of(Example.of("100\n50\n30\n50\n20\n").part1(4).part2(2));
  }

  @Override
  public Object part1(Input input) {
    return Arrays.stream(waysByCount(input)).reduce(0, Math::addExact);
  }

  @Override
  public Object part2(Input input) {
    return Arrays.stream(waysByCount(input))
        .filter(ways -> ways > 0)
        .findFirst()
        .orElseThrow(() -> new BadInputException("no containers hold exactly the eggnog"));
  }

  private static long[] waysByCount(Input input) {
    int liters = input.getInt(LITERS, 1, 2000);
    List<Line> lines = input.trimmed().lines();
    int mostUsed = Math.min(liters, lines.size());
    long[][] ways = new long[liters + 1][mostUsed + 1];
    ways[0][0] = 1;
    for (Line line : lines) {
      int size = line.toInt(1, Integer.MAX_VALUE);
      for (int amount = liters; amount >= size; amount--) {
        for (int used = 1; used <= mostUsed; used++) {
          ways[amount][used] = Math.addExact(ways[amount][used], ways[amount - size][used - 1]);
        }
      }
    }
    return ways[liters];
  }
}
