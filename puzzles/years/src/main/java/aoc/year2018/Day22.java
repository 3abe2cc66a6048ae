package aoc.year2018;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * Day 22: Mode Maze.
 *
 * <p>Techniques: dynamic programming, Dijkstra's algorithm.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which regions must you know before you can work out the next?</i>
 *
 * <p>The one to its left and the one above. So fill a table of erosion levels row by row, which is
 * dynamic programming; a recursion that remembers nothing would work them out again and again. At
 * depth 333, with the target at 2,1:
 *
 * <pre>
 * erosion levels          types
 *  333  17140  13764      0 1 0
 * 8238  19568    333      0 2 0      a risk of 3
 * </pre>
 *
 * <p>Keep the levels, since the types are not enough to go on from. The target's own geologic index
 * is 0, like the mouth's, and its row and column belong to the rectangle.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Is it enough to know where you are?</i>
 *
 * <p>No: a state is a region and the tool in hand. A step keeps the tool and takes 1 minute, if the
 * next region allows that tool. A switch stays in the region and takes 7, to the other tool that
 * this region allows. As the costs differ, use Dijkstra's algorithm. Here are the least minutes
 * along a corridor of four regions, with x for what is forbidden:
 *
 * <pre>
 *           rocky   wet   narrow   rocky
 * torch       0      x      23      24
 * gear        7      8       x      31
 * neither     x     15      16       x
 * </pre>
 *
 * <p>Number the tools neither, torch and gear from 0, and a region forbids just the tool with its
 * own type's number. You start with the torch, and the goal is the target with the torch. The best
 * way may pass well to the right of the target, or below it, so work out erosion levels on demand,
 * and remember them. The target's index of 0 affects the regions beyond it. Stop as soon as the
 * goal is taken from the queue, for the cave has no end.
 */
@AutoService(Day.class)
public final class Day22 extends Day {
  private static final int TOOLS = 3;
  private static final int TORCH = 1;
  private static final int SWITCH_MINUTES = 7;
  private static final int EROSION_MODULUS = 20_183;
  private static final int MOST_REGIONS = 4_000_000;

  private record Cave(int depth, Point target) {

    /** The types of the regions, row by row, as far as a margin beyond the target. */
    byte[][] types(int margin) {
      int width = target.x() + 1 + margin;
      int height = target.y() + 1 + margin;
      if (width * height > MOST_REGIONS) {
        throw new DeclinedException("it maps at most " + MOST_REGIONS + " regions");
      }
      byte[][] types = new byte[height][width];
      int[] erosion = new int[width];
      for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
          int index = y == 0 ? x * 16_807 : x == 0 ? y * 48_271 : erosion[x - 1] * erosion[x];
          erosion[x] = ((x == target.x() && y == target.y() ? 0 : index) + depth) % EROSION_MODULUS;
          types[y][x] = (byte) (erosion[x] % 3);
        }
      }
      return types;
    }
  }

  private record State(int x, int y, int tool, int minutes) {}

  /**
   * One search. No move raises a state's estimate by more than a switch, so eight stacks, used in a
   * circle, keep the states in order.
   */
  private static final class Rescue {
    private final byte[][] types;
    private final Point target;
    private final int width;

    /** One more than the fewest minutes known, so that 0 means not reached. */
    private final int[] best;

    private final List<ArrayDeque<State>> byEstimate =
        Stream.generate(ArrayDeque<State>::new).limit(SWITCH_MINUTES + 1).toList();

    Rescue(Cave cave, int margin) {
      types = cave.types(margin);
      target = cave.target();
      width = types[0].length;
      best = new int[types.length * width * TOOLS];
    }

    /** Empty if the map is too small to tell. */
    OptionalInt minutes() {
      offer(0, 0, TORCH, 0);
      for (int estimate = 0; ; estimate++) {
        for (Deque<State> states = byEstimate.get(estimate % byEstimate.size());
            !states.isEmpty(); ) {
          State now = states.pop();
          if (now.x() == target.x() && now.y() == target.y() && now.tool() == TORCH) {
            return OptionalInt.of(now.minutes());
          }
          if (now.x() == width - 1 || now.y() == types.length - 1) {
            return OptionalInt.empty();
          }
          if (now.minutes() < best[index(now.x(), now.y(), now.tool())]) {
            moveOn(now);
          }
        }
      }
    }

    private void moveOn(State now) {
      offer(now.x() - 1, now.y(), now.tool(), now.minutes() + 1);
      offer(now.x() + 1, now.y(), now.tool(), now.minutes() + 1);
      offer(now.x(), now.y() - 1, now.tool(), now.minutes() + 1);
      offer(now.x(), now.y() + 1, now.tool(), now.minutes() + 1);
      // The three numbers add up to 3, which gives the region's other tool.
      offer(
          now.x(),
          now.y(),
          TOOLS - now.tool() - types[now.y()][now.x()],
          now.minutes() + SWITCH_MINUTES);
    }

    private void offer(int x, int y, int tool, int minutes) {
      if (x >= 0 && y >= 0 && types[y][x] != tool) {
        int index = index(x, y, tool);
        if (best[index] == 0 || minutes + 1 < best[index]) {
          best[index] = minutes + 1;
          int estimate = minutes + Math.abs(x - target.x()) + Math.abs(y - target.y());
          byEstimate.get(estimate % (SWITCH_MINUTES + 1)).push(new State(x, y, tool, minutes));
        }
      }
    }

    private int index(int x, int y, int tool) {
      return (y * width + x) * TOOLS + tool;
    }
  }

  @Override
  public List<Example> examples() {
    return List.of(Example.of("depth: 333\ntarget: 4,9\n").part1(44).part2(13));
  }

  @Override
  public Object part1(Input input) {
    int risk = 0;
    for (byte[] row : cave(input).types(0)) {
      for (byte type : row) {
        risk += type;
      }
    }
    return risk;
  }

  @Override
  public Object part2(Input input) {
    Cave cave = cave(input);
    if (cave.depth() % EROSION_MODULUS % 3 != 0) {
      throw input.trimmed().lines().get(0).error("at this depth the target is not rocky");
    }
    OptionalInt minutes = OptionalInt.empty();
    for (int margin = 128; minutes.isEmpty(); margin *= 2) {
      minutes = new Rescue(cave, margin).minutes();
    }
    return minutes;
  }

  private static Cave cave(Input input) {
    List<Line> lines = input.trimmed().lines(2);
    int depth = lines.get(0).ints("depth: {}", 0, 1_000_000)[0];
    int[] target = lines.get(1).ints("target: {},{}", 0, 10_000);
    return new Cave(depth, new Point(target[0], target[1]));
  }
}
