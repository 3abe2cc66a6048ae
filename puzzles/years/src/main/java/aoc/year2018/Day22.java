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
 * <p>Number the tools neither, torch and gear from 0: a region then forbids just the tool with its
 * own type's number. The search runs over regions and tools, and is A*: it takes states in the
 * order of their minutes plus the distance still to go. The cave is endless, so a part of it is
 * mapped; if the search reaches that part's edge, it starts again with more.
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
