package aoc.year2018;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.ArrayDeque;
import java.util.Arrays;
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
 *
 * <h2>The code</h2>
 *
 * <p>The search is A*: it takes states in the order of their minutes plus the distance still to go.
 * {@link Day22Plain} does that with the toolkit, and is the one to read first. This engine keeps
 * its minutes in an array, and sorts nothing, which makes it over ten times as fast. So it must map
 * a part of the {@link Cave} beforehand; if the search comes to that part's edge, it starts again
 * with more.
 */
@AutoService(Day.class)
public final class Day22 extends Day {
  private static final int TOOLS = 3;
  private static final int TORCH = 1;

  /** Wide enough that most real inputs need only one search. */
  private static final int FIRST_MARGIN = 192;

  /** A tool has the number of the type of region that forbids it. */
  private record State(int x, int y, int tool, int minutes) {}

  @Override
  public List<Example> examples() {
    return List.of(Example.of("depth: 333\ntarget: 4,9\n").part1(44).part2(13));
  }

  @Override
  public Object part1(Input input) {
    int risk = 0;
    for (byte[] row : Cave.parse(input).types(0)) {
      for (byte type : row) {
        risk += type;
      }
    }
    return risk;
  }

  @Override
  public Object part2(Input input) {
    Cave cave = Cave.withRockyTarget(input);
    OptionalInt minutes = OptionalInt.empty();
    for (int margin = FIRST_MARGIN; minutes.isEmpty(); margin *= 2) {
      minutes = new Rescue(cave, margin).minutes();
    }
    return minutes;
  }

  /** One search, in the part of the cave that reaches a margin beyond the target. */
  private static final class Rescue {
    private final byte[][] types;
    private final Point target;
    private final int width;

    /** The fewest minutes known for each region and tool. */
    private final int[] fewest;

    /**
     * The waiting states, by their minutes plus the distance still to go. No move raises that by
     * more than a switch, so eight stacks, used in a circle, keep them in order.
     */
    private final List<ArrayDeque<State>> byEstimate =
        Stream.generate(ArrayDeque<State>::new).limit(Cave.SWITCH_MINUTES + 1).toList();

    Rescue(Cave cave, int margin) {
      types = cave.types(margin);
      target = cave.target();
      width = types[0].length;
      fewest = new int[types.length * width * TOOLS];
      Arrays.fill(fewest, Integer.MAX_VALUE);
    }

    /** Empty if the search comes to the edge of the map, which is then too small to tell. */
    OptionalInt minutes() {
      offer(0, 0, TORCH, 0);
      for (int estimate = 0; ; estimate++) {
        Deque<State> states = waitingAt(estimate);
        while (!states.isEmpty()) {
          State now = states.pop();
          if (now.x() == target.x() && now.y() == target.y() && now.tool() == TORCH) {
            return OptionalInt.of(now.minutes());
          }
          if (now.x() == width - 1 || now.y() == types.length - 1) {
            return OptionalInt.empty();
          }
          if (now.minutes() == fewest[index(now.x(), now.y(), now.tool())]) {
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
      // The tool in hand, the forbidden one and the third are 0, 1 and 2 in some order.
      int otherTool = 0 + 1 + 2 - now.tool() - types[now.y()][now.x()];
      offer(now.x(), now.y(), otherTool, now.minutes() + Cave.SWITCH_MINUTES);
    }

    private void offer(int x, int y, int tool, int minutes) {
      if (x >= 0 && y >= 0 && types[y][x] != tool && minutes < fewest[index(x, y, tool)]) {
        fewest[index(x, y, tool)] = minutes;
        int toGo = Math.abs(x - target.x()) + Math.abs(y - target.y());
        waitingAt(minutes + toGo).push(new State(x, y, tool, minutes));
      }
    }

    private Deque<State> waitingAt(int estimate) {
      return byEstimate.get(estimate % (Cave.SWITCH_MINUTES + 1));
    }

    private int index(int x, int y, int tool) {
      return (y * width + x) * TOOLS + tool;
    }
  }
}
