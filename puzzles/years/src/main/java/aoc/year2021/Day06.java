package aoc.year2021;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;

/**
 * Day 6: Lanternfish.
 *
 * <p>Techniques: counting, simulation.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Does a fish that is born today count down today?</i>
 *
 * <p>It does not. Build each day's timers from those of the day before, and add the newborn
 * afterwards. A parent starts again at 6, and its child at 8.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Is there any difference between two fish with the same timer?</i>
 *
 * <p>There is none, so nine counts describe the whole school. Each day the counts move down by one
 * place, and the count that was at 0 becomes the one at 8 and is also added at 6. They need 64
 * bits.
 */
@AutoService(Day.class)
public final class Day06 extends Day {
  static final Parameter DAYS = Parameter.of("days", 80, "how long the fish multiply").inPart2(256);
  private static final int NEWBORN = 8;
  private static final int AFTER_SPAWNING = 6;

  @Override
  public List<Example> examples() {
    return List.of(Example.of("2,5,5\n").part1(3_091).part2(14_353_553_166L));
  }

  @Override
  public Object part1(Input input) {
    return population(input);
  }

  @Override
  public Object part2(Input input) {
    return population(input);
  }

  private static long population(Input input) {
    long[] withTimer = new long[NEWBORN + 1];
    input.trimmed().line().split(",").forEach(timer -> withTimer[timer.toInt(0, NEWBORN)]++);
    for (int days = input.getInt(DAYS, 0, 1000); days > 0; days--) {
      long parents = withTimer[0];
      System.arraycopy(withTimer, 1, withTimer, 0, NEWBORN);
      withTimer[NEWBORN] = parents;
      withTimer[AFTER_SPAWNING] = Math.addExact(withTimer[AFTER_SPAWNING], parents);
    }
    return Arrays.stream(withTimer).reduce(0, Math::addExact);
  }
}
