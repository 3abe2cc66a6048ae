package aoc.year2019;

import static java.util.stream.Collectors.joining;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Four moons. On an axis they can take almost for ever to repeat, so each axis is simulated, and
 * drawn again unless its period is like those of real inputs. Smaller inputs lie closer together.
 */
@AutoService(Generator.class)
public final class Day12Generator implements Generator {
  private static final int MOONS = 4;
  private static final int REAL_REACH = 19;
  private static final int SHORTEST_REAL_PERIOD = 10_000;
  private static final int LONGEST_PERIOD = 300_000;

  @Override
  public String generate(Choices choices) {
    int reach = Math.min(REAL_REACH, choices.side(2, REAL_REACH));
    int shortest = reach == REAL_REACH ? SHORTEST_REAL_PERIOD : 2;
    List<List<Integer>> axes =
        choices.list(
            3,
            () ->
                choices.until(
                    () -> choices.list(MOONS, () -> choices.between(-reach, reach)),
                    axis -> period(axis) >= shortest));
    return IntStream.range(0, MOONS)
        .mapToObj(
            moon ->
                "<x=%s, y=%s, z=%s>".formatted(axes.stream().map(axis -> axis.get(moon)).toArray()))
        .collect(joining("\n"));
  }

  /** The steps until an axis is as it was at first, or 0 if they are too many. */
  private static int period(List<Integer> axis) {
    int[] start = axis.stream().mapToInt(Integer::intValue).toArray();
    int[] still = new int[MOONS];
    int[] positions = start.clone();
    int[] velocities = still.clone();
    for (int steps = 1; steps <= LONGEST_PERIOD; steps++) {
      for (int moon = 1; moon < MOONS; moon++) {
        for (int other = 0; other < moon; other++) {
          int pull = Integer.signum(positions[other] - positions[moon]);
          velocities[moon] += pull;
          velocities[other] -= pull;
        }
      }
      for (int moon = 0; moon < MOONS; moon++) {
        positions[moon] += velocities[moon];
      }
      if (Arrays.equals(velocities, still) && Arrays.equals(positions, start)) {
        return steps;
      }
    }
    return 0;
  }
}
