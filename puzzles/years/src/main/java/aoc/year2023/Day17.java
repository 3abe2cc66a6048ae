package aoc.year2023;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.years.CostBuckets;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;

/**
 * Day 17: Clumsy Crucible.
 *
 * <p>Let one move be a whole straight run, after which the crucible must turn. A state is then only
 * a block and the axis of the next run, and Dijkstra's algorithm does the rest.
 */
@AutoService(Day.class)
public final class Day17 extends Day {

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of("111119\n929919\n991119\n949911\n999191\n931111\n").part1(18).part2(34));
  }

  @Override
  public Object part1(Input input) {
    return new City(input, 1, 3).leastLoss();
  }

  @Override
  public Object part2(Input input) {
    return new City(input, 4, 10).leastLoss();
  }

  /** A state is twice a block's index in reading order, plus 1 if the next run is vertical. */
  private static final class City {
    private final int shortestRun;
    private final int longestRun;
    private final int width;
    private final int height;
    private final byte[] losses;
    private final int[] best;
    private final CostBuckets frontier;

    City(Input input, int shortestRun, int longestRun) {
      CharGrid map = CharGrid.of(input.trimmed().lines(), "0123456789");
      this.shortestRun = shortestRun;
      this.longestRun = longestRun;
      width = map.width();
      height = map.height();
      losses = new byte[width * height];
      for (int block = 0; block < losses.length; block++) {
        losses[block] = (byte) (map.get(block % width, block / width) - '0');
      }
      best = new int[2 * losses.length];
      Arrays.fill(best, Integer.MAX_VALUE);
      frontier = new CostBuckets(9 * longestRun);
    }

    int leastLoss() {
      offer(0, 0);
      offer(1, 0);
      while (!frontier.isEmpty()) {
        int state = frontier.take();
        int block = state / 2;
        if (block == losses.length - 1) {
          return frontier.cost();
        }
        if (best[state] < frontier.cost()) {
          continue;
        }
        if (state % 2 == 0) {
          run(state, -1, block % width);
          run(state, 1, width - 1 - block % width);
        } else {
          run(state, -width, block / width);
          run(state, width, height - 1 - block / width);
        }
      }
      throw new BadInputException("the crucible cannot stop at the factory");
    }

    private void run(int state, int step, int room) {
      int loss = best[state];
      int turned = state ^ 1;
      for (int length = 1; length <= Math.min(longestRun, room); length++) {
        turned += 2 * step;
        loss += losses[turned >> 1];
        if (length >= shortestRun) {
          offer(turned, loss);
        }
      }
    }

    private void offer(int state, int loss) {
      if (loss < best[state]) {
        best[state] = loss;
        frontier.add(state, loss);
      }
    }
  }
}
