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
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Day 22: Grid Computing.
 *
 * <p>Techniques: breadth-first search, grids.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Does it matter where the two nodes of a pair lie?</i>
 *
 * <p>It does not, and a thousand nodes make only a million pairs, so try them all, in both orders.
 * Skip the lines of the heading. Leave out a node that is paired with itself, and a first node that
 * holds nothing. An exact fit counts.
 *
 * <pre>{@code
 * node  used  avail   its data fits
 *  A      6     2     B, C
 *  B      0     9     it has none
 *  C      5     6     B, and C itself, which does not count      3 pairs
 * }</pre>
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Print the grid, with one sign for the empty node and one for the very large ones. Which toy
 * does it look like?</i>
 *
 * <p>A sliding puzzle. One node is empty: the hole. Some hold more than the hole's size, so their
 * data can go nowhere: the walls. The data of any other node fits every node but the walls, and
 * never two at once. So the amounts do not matter, and a move just swaps the hole with a neighbour.
 * Here G is the wanted data, {@code _} the hole, and {@code #} a wall:
 *
 * <pre>{@code
 * . . . G      . . _ G      . . G _      . G _ .      G _ . .
 * . . . .      . . . .      . . . .      . . . .      . . . .
 * . # # #      . # # #      . # # #      . # # #      . # # #
 * . . _ .      . . . .      . . . .      . . . .      . . . .
 * start        7 moves      1 more       5 more       5 more: 18
 * }</pre>
 *
 * <p>Find the hole's shortest way to the node left of G by a breadth-first search, round the walls
 * and not through G. One more move slides G to the left. Each further slide takes five: four to
 * bring the hole round G, and the slide itself. With x for the column where G starts, counted from
 * 0, that makes {@code way + 1 + 5 * (x - 1)}.
 *
 * <p>This needs the two top rows to be free of walls, as they are in real inputs. Without that,
 * search breadth first over the places of both the hole and G, which make about a million states.
 *
 * <h2>The code</h2>
 *
 * <p>It checks that the nodes make a sliding puzzle, and that the two top rows are free. No way is
 * then shorter than the formula's: a slide round a corner takes three moves, so a step to the left
 * by way of another row takes six. With a wall in those rows, it falls back on the search over both
 * places, which {@link Day22Plain} always makes. Part 1 sorts the amounts, and counts in one pass.
 */
@AutoService(Day.class)
public final class Day22 extends Day {
  private static final int MOST_NODES = 4000;

  record Node(Point place, int size, int used) {
    int available() {
      return size - used;
    }

    boolean fits(Node other) {
      return used > 0 && used <= other.available();
    }

    /** Whether this node's data can never move, given the empty node. */
    boolean isWall(Node hole) {
      return used > hole.size;
    }
  }

  /** The sliding puzzle, in which the nodes that never move are walls. */
  record Board(CharGrid nodes, Point hole) {
    Point goal() {
      return new Point(nodes.width() - 1, 0);
    }
  }

  private final Function<Input, List<Node>> parsed = shared(Day22::parse);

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
    List<Node> nodes = parsed.apply(input);
    int[] available = nodes.stream().mapToInt(Node::available).sorted().toArray();
    int[] amounts = nodes.stream().mapToInt(Node::used).filter(used -> used > 0).sorted().toArray();
    long pairs = 0;
    int tooFull = 0;
    for (int amount : amounts) {
      while (tooFull < available.length && available[tooFull] < amount) {
        tooFull++;
      }
      pairs += available.length - tooFull;
    }
    return pairs - nodes.stream().filter(node -> node.fits(node)).count();
  }

  @Override
  public Object part2(Input input) {
    Board board = board(parsed.apply(input));
    CharGrid nodes = board.nodes();
    if (nodes.width() < 2 || nodes.height() < 2 || (nodes.row(0) + nodes.row(1)).contains("#")) {
      return Day22Plain.fewestMoves(board);
    }
    FramedGrid grid = FramedGrid.of(nodes);
    int goal = grid.cell(board.goal());
    grid.cells()[goal] = '#';
    int way = grid.distancesFrom(grid.cell(board.hole()))[goal - 1];
    if (way < 0) {
      throw stuck();
    }
    return way + 1 + 5 * (board.goal().x() - 1);
  }

  static BadInputException stuck() {
    return new BadInputException("the data cannot be moved to the first node");
  }

  static Board board(List<Node> nodes) {
    CharGrid grid = wholeGrid(nodes);
    if (grid.width() == 1) {
      // The data is where it is wanted, so the other nodes do not matter.
      return new Board(grid, Point.ORIGIN);
    }
    Node hole = hole(nodes, new Point(grid.width() - 1, 0));
    nodes.forEach(node -> grid.set(node.place(), node.isWall(hole) ? '#' : '.'));
    return new Board(grid, hole.place());
  }

  /** A blank grid, which the nodes must fill. */
  private static CharGrid wholeGrid(List<Node> nodes) {
    int width = nodes.stream().mapToInt(node -> node.place().x()).max().orElse(0) + 1;
    int height = nodes.stream().mapToInt(node -> node.place().y()).max().orElse(0) + 1;
    if (nodes.size() != width * height) {
      throw new BadInputException(
          "expected the " + width * height + " nodes of a whole grid, but found " + nodes.size());
    }
    return new CharGrid(width, height, '.');
  }

  /** The empty node, if the nodes make a sliding puzzle. */
  private static Node hole(List<Node> nodes, Point goal) {
    Node hole =
        nodes.stream()
            .filter(node -> node.used() == 0)
            .findFirst()
            .filter(empty -> isSlidingPuzzle(nodes, empty))
            .orElseThrow(Day22::noSlidingPuzzle);
    if (goal.equals(hole.place())) {
      throw new BadInputException("the node in the top right holds no data");
    }
    return hole;
  }

  private static boolean isSlidingPuzzle(List<Node> nodes, Node hole) {
    List<Node> tiles = nodes.stream().filter(node -> !node.isWall(hole)).toList();
    IntSummaryStatistics sizes = tiles.stream().mapToInt(Node::size).summaryStatistics();
    // The amounts of data, least first, without the hole's.
    int[] data = tiles.stream().mapToInt(Node::used).sorted().skip(1).toArray();
    if (data.length == 0 || data[0] == 0) {
      return false;
    }
    boolean eachFitsAnywhere = data[data.length - 1] <= sizes.getMin();
    boolean noTwoFitTogether = data.length == 1 || data[0] + data[1] > sizes.getMax();
    boolean wallsNeitherGiveNorTake =
        nodes.stream()
            .filter(node -> node.isWall(hole))
            .allMatch(wall -> wall.used() > sizes.getMax() && wall.available() < data[0]);
    return eachFitsAnywhere && noTwoFitTogether && wallsNeitherGiveNorTake;
  }

  private static DeclinedException noSlidingPuzzle() {
    return new DeclinedException(
        "it needs one empty node, and data that either fits no other node or fits each by itself");
  }

  static List<Node> parse(Input input) {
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
