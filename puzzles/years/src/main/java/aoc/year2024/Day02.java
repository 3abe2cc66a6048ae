package aoc.year2024;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Day 2: Red-Nosed Reports.
 *
 * <p>Techniques: brute force.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What do the differences of a safe report look like?</i>
 *
 * <p>Take the difference of each level and the next. They must all lie from 1 to 3, or all from -3
 * to -1.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How many ways are there to leave one level out?</i>
 *
 * <p>So few that you can try them all with your test. Guessing the culprit is where it goes wrong:
 * it can be the first level, which also misleads you about the direction.
 *
 * <h2>The code</h2>
 *
 * <p>If a report has a bad step, only removing one of that step's two levels can mend it. So the
 * dampener needs two tries for rising and two for falling, however long the report is.
 */
@AutoService(Day.class)
public final class Day02 extends Day {
  private static final int RISING = 1;
  private static final int FALLING = -1;
  private static final int NONE = -1;

  @Override
  public List<Example> examples() {
    // The first is safe. The second needs its 30 removed, the third its first level.
    return List.of(
        Example.of("11 12 15 17 18\n20 19 30 17 14\n5 4 6 7 8\n3 3 3 4 5\n").part1(1).part2(3));
  }

  @Override
  public Object part1(Input input) {
    return reports(input)
        .filter(
            levels ->
                firstBadStep(levels, RISING, NONE) == NONE
                    || firstBadStep(levels, FALLING, NONE) == NONE)
        .count();
  }

  @Override
  public Object part2(Input input) {
    return reports(input)
        .filter(levels -> canDampen(levels, RISING) || canDampen(levels, FALLING))
        .count();
  }

  private static boolean canDampen(int[] levels, int trend) {
    int bad = firstBadStep(levels, trend, NONE);
    return bad == NONE
        || firstBadStep(levels, trend, bad) == NONE
        || firstBadStep(levels, trend, bad - 1) == NONE;
  }

  /** The index of the first level that does not follow the trend, when one index is left out. */
  private static int firstBadStep(int[] levels, int trend, int removed) {
    int previous = NONE;
    for (int i = 0; i < levels.length; i++) {
      if (i != removed) {
        if (previous != NONE) {
          int change = (levels[i] - levels[previous]) * trend;
          if (change < 1 || change > 3) {
            return i;
          }
        }
        previous = i;
      }
    }
    return NONE;
  }

  private static Stream<int[]> reports(Input input) {
    return input.trimmed().lines().stream().map(Day02::levels);
  }

  private static int[] levels(Line line) {
    List<Line> words = line.words();
    if (words.isEmpty()) {
      throw line.expected("a report");
    }
    int[] levels = new int[words.size()];
    Arrays.setAll(levels, i -> words.get(i).toInt(0, Integer.MAX_VALUE));
    return levels;
  }
}
