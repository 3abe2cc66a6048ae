package aoc.year2016;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Point;
import aoc.years.FramedGrid;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Day 22: Grid Computing.
 *
 * <p>Part 2 leans on the grid being a sliding puzzle, and checks that: one node is empty, some are
 * walls whose data can go nowhere, and the data of the rest fits any of them, but never two at
 * once. A state is then just the places of the hole and the goal, and a breadth-first search is
 * exact.
 */
@AutoService(Day.class)
public final class Day22 extends Day {
  private static final int MOST_NODES = 4000;

  private record Node(Point place, int size, int used) {
    int available() {
      return size - used;
    }
  }

  @Override
  public List<Example> examples() {
    // Five nodes fit the empty one. It goes up, the goal slides left, the hole takes four steps to
    // get round it, and the goal slides again.
    return List.of(
        Example.of(
                """
      root@ebhq-gridcenter# df -h
      Filesystem              Size  Used  Avail  Use%
      /dev/grid/node-x0-y0     90T   70T    20T   77%
      /dev/grid/node-x0-y1     88T   66T    22T   75%
      /dev/grid/node-x1-y0     91T   68T    23T   74%
      /dev/grid/node-x1-y1     89T    0T    89T    0%
      /dev/grid/node-x2-y0     92T   71T    21T   77%
      /dev/grid/node-x2-y1     87T   65T    22T   74%
      """)
            .part1(5)
            .part2(7));
  }

  @Override
  public Object part1(Input input) {
    List<Node> nodes = parse(input);
    int[] available = nodes.stream().mapToInt(Node::available).toArray();
    long pairs = 0;
    for (Node node : nodes) {
      if (node.used() > 0) {
        pairs += countAtLeast(available, node.used()) - (node.used() <= node.available() ? 1 : 0);
      }
    }
    return pairs;
  }

  @Override
  public Object part2(Input input) {
    List<Node> nodes = parse(input);
    int width = nodes.stream().mapToInt(node -> node.place().x()).max().orElse(0) + 1;
    int height = nodes.stream().mapToInt(node -> node.place().y()).max().orElse(0) + 1;
    if (nodes.size() != width * height) {
      throw new BadInputException(
          "expected the " + width * height + " nodes of a whole grid, but found " + nodes.size());
    }
    if (width == 1) {
      return 0;
    }
    Node hole =
        nodes.stream()
            .filter(node -> node.used() == 0)
            .findFirst()
            .orElseThrow(Day22::noSlidingPuzzle);
    CharGrid grid = new CharGrid(width, height, '#');
    tiles(nodes, hole).forEach(node -> grid.set(node.place(), '.'));
    Point goal = new Point(width - 1, 0);
    if (goal.equals(hole.place())) {
      throw new BadInputException("the node in the top right holds no data");
    }
    FramedGrid board = FramedGrid.of(grid);
    return fewestMoves(board, board.cell(goal), board.cell(hole.place()));
  }

  private static int countAtLeast(int[] numbers, int least) {
    int count = 0;
    for (int number : numbers) {
      count += number >= least ? 1 : 0;
    }
    return count;
  }

  /** The nodes that are no walls, if they make a sliding puzzle. */
  private static List<Node> tiles(List<Node> nodes, Node hole) {
    List<Node> tiles = nodes.stream().filter(node -> node.used() <= hole.size()).toList();
    IntSummaryStatistics sizes = tiles.stream().mapToInt(Node::size).summaryStatistics();
    int[] data = tiles.stream().mapToInt(Node::used).sorted().skip(1).toArray();
    boolean slides =
        data.length > 0
            && data[0] > 0
            && data[data.length - 1] <= sizes.getMin()
            && (data.length == 1 || data[0] + data[1] > sizes.getMax())
            && nodes.stream()
                .allMatch(
                    node ->
                        node.used() <= hole.size()
                            || (node.used() > sizes.getMax() && node.available() < data[0]));
    if (!slides) {
      throw noSlidingPuzzle();
    }
    return tiles;
  }

  /** A state is numbered {@code goal * cells + hole}. */
  private static int fewestMoves(FramedGrid board, int firstGoal, int firstHole) {
    int cells = board.cells().length;
    int target = board.cell(Point.ORIGIN);
    int[] steps = board.steps();
    BitSet seen = new BitSet(cells * cells);
    int[] frontier = {firstGoal * cells + firstHole};
    for (int moves = 1; frontier.length > 0; moves++) {
      int[] next = new int[frontier.length * steps.length];
      int count = 0;
      for (int state : frontier) {
        int goal = state / cells;
        int hole = state - goal * cells;
        for (int step : steps) {
          int movedGoal = hole + step == goal ? hole : goal;
          int moved = movedGoal * cells + hole + step;
          if (board.isOpen(hole + step) && !seen.get(moved)) {
            if (movedGoal == target) {
              return moves;
            }
            seen.set(moved);
            next[count++] = moved;
          }
        }
      }
      frontier = Arrays.copyOf(next, count);
    }
    throw new BadInputException("the data cannot be moved to the first node");
  }

  private static DeclinedException noSlidingPuzzle() {
    return new DeclinedException(
        "it needs one empty node, and data that either fits no other node or fits each by itself");
  }

  private static List<Node> parse(Input input) {
    Map<Point, Node> nodes = new LinkedHashMap<>();
    for (Line line : input.trimmed().lines()) {
      if (!line.startsWith("root@") && !line.startsWith("Filesystem")) {
        int[] numbers = line.ints("/dev/grid/node-x{}-y{} {}T {}T {}T {}%", 0, 30_000);
        Node node = new Node(new Point(numbers[0], numbers[1]), numbers[2], numbers[3]);
        if (node.available() != numbers[4]) {
          throw line.error("Used and Avail do not add up to Size");
        }
        if (nodes.put(node.place(), node) != null) {
          throw line.error("this node is listed twice");
        }
      }
    }
    if (nodes.size() > MOST_NODES) {
      throw new DeclinedException("it takes at most " + MOST_NODES + " nodes");
    }
    return List.copyOf(nodes.values());
  }
}
