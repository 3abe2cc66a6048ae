package aoc.year2022;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Function;

/**
 * Day 18: Boiling Boulders.
 *
 * <p>Techniques: flood fill, sets.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What lies next to a side that is exposed?</i>
 *
 * <p>Put the cubes in a set. For each cube, count those of its six neighbours that are not in the
 * set.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Is it easier to find the pockets, or the outside?</i>
 *
 * <p>The outside. Take a box that is one larger than the droplet on every side, even if that makes
 * a coordinate negative. Flood it from a corner, and count each time that a flooded cell has lava
 * as a neighbour. Use a queue, since recursion would go thousands deep.
 */
@AutoService(Day.class)
public final class Day18 extends Day {
  private static final int FARTHEST = 100_000;
  private static final int MOST_CELLS = 1 << 23;
  private static final byte AIR = 0;
  private static final byte LAVA = 1;
  private static final byte STEAM = 2;

  private record Areas(int total, int exterior) {}

  private final Function<Input, Areas> areas = shared(Day18::measure);

  @Override
  public List<Example> examples() {
    // Six cubes that do not touch, around one pocket of air.
    return List.of(Example.of("4,5,5\n6,5,5\n5,4,5\n5,6,5\n5,5,4\n5,5,6\n").part1(36).part2(30));
  }

  @Override
  public Object part1(Input input) {
    return areas.apply(input).total();
  }

  @Override
  public Object part2(Input input) {
    return areas.apply(input).exterior();
  }

  private static Areas measure(Input input) {
    List<int[]> cubes =
        input.trimmed().lines().stream()
            .map(line -> line.ints("{},{},{}", -FARTHEST, FARTHEST))
            .toList();
    // The box is one flat array. Its outer layer is air, so a step that wraps round stays outside.
    int[] cellOf = new int[cubes.size()];
    int[] steps = new int[6];
    int size = 1;
    for (int axis = 0; axis < 3; axis++) {
      int along = axis;
      IntSummaryStatistics extent =
          cubes.stream().mapToInt(cube -> cube[along]).summaryStatistics();
      int length = extent.getMax() - extent.getMin() + 3;
      if ((long) size * length > MOST_CELLS) {
        throw new DeclinedException("it needs a droplet within a box of " + MOST_CELLS + " cells");
      }
      for (int i = 0; i < cellOf.length; i++) {
        cellOf[i] += size * (cubes.get(i)[axis] - extent.getMin() + 1);
      }
      steps[2 * axis] = size;
      steps[2 * axis + 1] = -size;
      size *= length;
    }
    byte[] box = new byte[size];
    int total = 0;
    for (int cell : cellOf) {
      if (box[cell] == AIR) {
        box[cell] = LAVA;
        for (int step : steps) {
          total += box[cell + step] == LAVA ? -1 : 1;
        }
      }
    }
    return new Areas(total, flood(box, steps));
  }

  private static int flood(byte[] box, int[] steps) {
    int[] queue = new int[box.length];
    box[0] = STEAM;
    int sides = 0;
    for (int head = 0, tail = 1; head < tail; head++) {
      for (int step : steps) {
        int next = queue[head] + step;
        byte content = next >= 0 && next < box.length ? box[next] : STEAM;
        if (content == LAVA) {
          sides++;
        } else if (content == AIR) {
          box[next] = STEAM;
          queue[tail++] = next;
        }
      }
    }
    return sides;
  }
}
