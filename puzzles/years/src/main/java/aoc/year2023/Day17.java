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
 * <p>Techniques: Dijkstra's algorithm, grids.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Two crucibles stand on the same block. What else must be alike for them to have the same
 * choices?</i>
 *
 * <p>Their heading, and how long they have kept it. So the cheapest way to a block need not be part
 * of the best route, and a search over blocks alone goes wrong. You can put both into the state. It
 * is simpler to let one move be a whole straight run of 1 to 3 blocks, after which the crucible
 * must turn. A state is then a block, and whether the next run is horizontal or vertical:
 *
 * <pre>{@code
 * heat loss          2   4  [1]  3   5   1   2   4      the next run is horizontal
 * cost of a move     6   4       3   8   9              after each, it is vertical
 * }</pre>
 *
 * <p>Run Dijkstra's algorithm over these states: always go on from the cheapest one that is
 * waiting, and skip one that you have gone on from before. Start with both states of the top left
 * block, at no cost. Stop when you take a state of the bottom right block from the queue, and not
 * when you first put one in.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>If a move is a whole straight run, what is left to change?</i>
 *
 * <p>Only its length, which is now 4 to 10. The first three blocks of a run still cost their heat,
 * but the crucible cannot stop on them:
 *
 * <pre>{@code
 * heat loss          2   4  [1]  3   5   1   2   4
 * cost of a move     -   -       -   -   -  11  15
 * }</pre>
 *
 * <p>That also keeps it from arriving at the factory on too short a run, which is easy to miss if
 * you move block by block.
 *
 * <h2>The code</h2>
 *
 * <p>{@link Day17Plain} hands such moves to the toolkit's search, with a record for a state. Here a
 * state is an index into an array, and the queue has a bucket for each cost (Dial's algorithm).
 * That is about 25 times as fast.
 */
@AutoService(Day.class)
public final class Day17 extends Day {
  static final Runs CRUCIBLE = new Runs(1, 3);
  static final Runs ULTRA_CRUCIBLE = new Runs(4, 10);

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of("111119\n929919\n991119\n949911\n999191\n931111\n").part1(18).part2(34));
  }

  @Override
  public Object part1(Input input) {
    return new City(parse(input), CRUCIBLE).leastLoss();
  }

  @Override
  public Object part2(Input input) {
    return new City(parse(input), ULTRA_CRUCIBLE).leastLoss();
  }

  /** How many blocks a crucible may go between two turns. */
  record Runs(int shortest, int longest) {}

  /** A block is its index in reading order. A state is twice that, plus the next run's axis. */
  private static final class City {
    private static final int HORIZONTAL = 0;
    private static final int VERTICAL = 1;

    private final Runs runs;
    private final int width;
    private final int height;
    private final byte[] losses;

    /** For each state, the least loss known so far. */
    private final int[] best;

    private final CostBuckets frontier;

    City(CharGrid map, Runs runs) {
      this.runs = runs;
      width = map.width();
      height = map.height();
      losses = new byte[width * height];
      for (int block = 0; block < losses.length; block++) {
        losses[block] = (byte) (map.get(block % width, block / width) - '0');
      }
      best = new int[2 * losses.length];
      Arrays.fill(best, Integer.MAX_VALUE);
      frontier = new CostBuckets(9 * runs.longest());
    }

    int leastLoss() {
      offer(0, HORIZONTAL, 0);
      offer(0, VERTICAL, 0);
      while (!frontier.isEmpty()) {
        int state = frontier.take();
        int block = state / 2;
        if (block == losses.length - 1) {
          return frontier.cost();
        }
        if (best[state] < frontier.cost()) {
          continue; // A cheaper way here was found while this one waited.
        }
        if (state % 2 == HORIZONTAL) {
          int x = block % width;
          run(block, -1, x, VERTICAL);
          run(block, 1, width - 1 - x, VERTICAL);
        } else {
          int y = block / width;
          run(block, -width, y, HORIZONTAL);
          run(block, width, height - 1 - y, HORIZONTAL);
        }
      }
      throw cannotStop();
    }

    /** Offers each stop in one direction, in which so many blocks lie before the city's edge. */
    private void run(int from, int step, int room, int nextAxis) {
      int block = from;
      int loss = frontier.cost();
      int longest = Math.min(runs.longest(), room);
      for (int length = 1; length <= longest; length++) {
        block += step;
        loss += losses[block];
        if (length >= runs.shortest()) {
          offer(block, nextAxis, loss);
        }
      }
    }

    private void offer(int block, int axis, int loss) {
      int state = 2 * block + axis;
      if (loss < best[state]) {
        best[state] = loss;
        frontier.add(state, loss);
      }
    }
  }

  static BadInputException cannotStop() {
    return new BadInputException("the crucible cannot stop at the factory");
  }

  static CharGrid parse(Input input) {
    return CharGrid.of(input.trimmed().lines(), "0123456789");
  }
}
