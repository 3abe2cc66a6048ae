package aoc.year2018;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.BoundingBox;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Day 17: Reservoir Research.
 *
 * <p>Techniques: simulation, flood fill.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Follow whole streams and rows, not drops. When does a row of water come to rest?</i>
 *
 * <p>Water falls until it has clay or still water under it, and then spreads both ways. A row that
 * meets a wall on both sides becomes still, and the row above it spreads next. Otherwise it keeps
 * flowing, and falls from each open end.
 *
 * <pre>
 * ...+....
 * ...|....    above the highest clay, so not counted
 * .#||||||    a wall on one side only: flowing
 * .#~~~~#|    walls on both sides: still
 * .#~~~~#|
 * .######|    17 tiles count
 * </pre>
 *
 * <p>This is a flood fill, and one recursive function does it. To pour into a tile, mark it as
 * flowing, and pour into the tile below if that is sand. If the tile below is then neither clay nor
 * still water, stop. Otherwise walk left, and then right, marking each tile and pouring into any
 * sand below it. A walk ends before clay, or on a tile that even then has nothing firm under it. If
 * both walks ended at clay, make the row still.
 *
 * <p>Water that lands on flowing water stops there, since that way has been followed already. Stop
 * at the lowest clay too, and count only from the row of the highest clay. There is no such limit
 * on x: leave a spare column on each side. The recursion goes some thousands deep.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which of your tiles have something to hold them?</i>
 *
 * <p>Those in the rows that met a wall on both sides. Mark still and flowing water differently
 * while you fill, and count only the still. If the count is off, print the map, and look at the
 * basins that have a smaller one inside: the water must level out on both sides of it.
 *
 * <h2>The code</h2>
 *
 * <p>In place of the recursion, a stack holds the flowing tiles that still need a look, so a scan
 * of any depth is safe. When a row comes to rest, the water that flows just above it goes on the
 * stack again.
 */
@AutoService(Day.class)
public final class Day17 extends Day {
  private static final Point SPRING = new Point(500, 0);
  private static final int LARGEST = 4000;
  private static final char SAND = '.';
  private static final char CLAY = '#';
  private static final char FLOWING = '|';
  private static final char STILL = '~';

  private record Scan(CharGrid ground, Point spring, int highestClay) {
    /** The tiles of one kind, without those above the highest clay. */
    int count(char tile) {
      return ground.count(tile) - ground.cropped(0, 0, ground.width(), highestClay).count(tile);
    }
  }

  private record Water(int flowing, int still) {}

  private final Function<Input, Water> water = shared(Day17::flood);

  @Override
  public List<Example> examples() {
    // A cup holds 3 by 2 tiles. The water runs over both rims, and down 3 counted tiles on each
    // side.
    return List.of(
        Example.of("x=498, y=2..4\nx=502, y=2..4\ny=4, x=498..502\n").part1(12).part2(6));
  }

  @Override
  public Object part1(Input input) {
    Water tiles = water.apply(input);
    return tiles.flowing() + tiles.still();
  }

  @Override
  public Object part2(Input input) {
    return water.apply(input).still();
  }

  private static Water flood(Input input) {
    Scan scan = scan(input);
    pour(scan.ground(), scan.spring());
    return new Water(scan.count(FLOWING), scan.count(STILL));
  }

  /** Lets each pending tile of water fall as far as it can, and spread where it lands. */
  private static void pour(CharGrid ground, Point spring) {
    Deque<Point> pending = new ArrayDeque<>(List.of(spring));
    ground.set(spring, FLOWING);
    while (!pending.isEmpty()) {
      Point at = pending.pop();
      while (ground.get(at.x(), at.y() + 1) == SAND) {
        at = at.step(Direction.DOWN);
        ground.set(at, FLOWING);
      }
      if (ground.get(at) == FLOWING && isSupported(ground, at.x(), at.y())) {
        spread(ground, at, pending);
      }
    }
  }

  /** Fills a row. If it comes to rest, what flows above must spread; if not, its open ends fall. */
  private static void spread(CharGrid ground, Point from, Deque<Point> pending) {
    int y = from.y();
    int left = reach(ground, from, -1);
    int right = reach(ground, from, 1);
    boolean walledIn = isSupported(ground, left, y) && isSupported(ground, right, y);
    for (int x = left; x <= right; x++) {
      ground.set(x, y, walledIn ? STILL : FLOWING);
      if (walledIn && ground.get(x, y - 1) == FLOWING) {
        pending.push(new Point(x, y - 1));
      }
      if (!isSupported(ground, x, y)) {
        pending.push(new Point(x, y));
      }
    }
  }

  /** The last column that water reaches: beside a wall, or over an edge. */
  private static int reach(CharGrid ground, Point from, int step) {
    int x = from.x();
    while (isSupported(ground, x, from.y()) && ground.get(x + step, from.y()) != CLAY) {
      x += step;
    }
    return x;
  }

  private static boolean isSupported(CharGrid ground, int x, int y) {
    return ground.get(x, y + 1) == CLAY || ground.get(x, y + 1) == STILL;
  }

  private static Scan scan(Input input) {
    List<BoundingBox> veins = Require.lines(input).stream().map(Day17::vein).toList();
    BoundingBox clay =
        BoundingBox.of(veins.stream().flatMap(vein -> Stream.of(vein.min(), vein.max())).toList());
    // One more column on each side lets water run down the outside of any vein.
    int left = Math.min(clay.min().x(), SPRING.x()) - 1;
    int right = Math.max(clay.max().x(), SPRING.x()) + 1;
    CharGrid ground = new CharGrid(right - left + 1, clay.max().y() + 1, SAND);
    for (BoundingBox vein : veins) {
      for (int y = vein.min().y(); y <= vein.max().y(); y++) {
        for (int x = vein.min().x(); x <= vein.max().x(); x++) {
          ground.set(x - left, y, CLAY);
        }
      }
    }
    return new Scan(ground, new Point(SPRING.x() - left, SPRING.y()), clay.min().y());
  }

  private static BoundingBox vein(Line line) {
    boolean upright = line.startsWith("x");
    int[] numbers = line.ints(upright ? "x={}, y={}..{}" : "y={}, x={}..{}", 0, LARGEST);
    int fixed = numbers[0];
    int first = numbers[1];
    int last = numbers[2];
    if (first > last) {
      throw line.error("the range ends before it starts");
    }
    BoundingBox vein =
        upright
            ? new BoundingBox(new Point(fixed, first), new Point(fixed, last))
            : new BoundingBox(new Point(first, fixed), new Point(last, fixed));
    if (vein.contains(SPRING)) {
      throw line.error("this vein covers the spring");
    }
    return vein;
  }
}
