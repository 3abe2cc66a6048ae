package aoc.year2017;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Day 22: Sporifica Virus.
 *
 * <p>Techniques: simulation, grids.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How can you keep a grid that has no edges?</i>
 *
 * <p>Keep only the coordinates of the infected nodes, in a set. The carrier starts in the middle of
 * the given map, and up means towards its first line. Count the bursts that infect a node, not the
 * nodes that are infected at the end.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Could a node's state be a number that tells you both the turn and the next state?</i>
 *
 * <p>Number the states clean, weakened, infected and flagged from 0 to 3, in a map or a large
 * array. The carrier then makes {@code state - 1} quarter turns to the right, where -1 is a turn to
 * the left, and the state goes up by one, wrapping round. Count a burst when the new state is the
 * infected one.
 *
 * <h2>The code</h2>
 *
 * <p>In part 1 the state goes up by two. The endless grid is made of square tiles that are created
 * when first entered, so nearly every burst is plain array work.
 */
@AutoService(Day.class)
public final class Day22 extends Day {
  static final Parameter BURSTS =
      Parameter.of("bursts", 10_000, "how many bursts the carrier works").inPart2(10_000_000);
  private static final int INFECTED = 2;
  private static final int TILE = 128;
  private static final int MOST_TILES = 10_000;

  /**
   * A tile's rows lie twice as far apart as they are long. So a step over any edge sets a bit
   * outside {@link #INSIDE}.
   */
  private static final int ROW = 2 * TILE;

  private static final int INSIDE = (TILE - 1) * ROW + TILE - 1;

  /**
   * What a step adds to an index, 16 bits each, from the lowest: up, right, down and left. Shifts
   * count modulo 64, so the turns wrap around by themselves.
   */
  private static final long STEPS =
      (-ROW & 0xffffL) | (1L << 16) | ((long) ROW << 32) | (-1L << 48);

  private static final class Cluster {
    private final Map<Point, byte[]> tiles = new HashMap<>();
    private Point carrier = Point.ORIGIN;
    private int heading;
    private int infections;

    byte[] tileAt(Point node) {
      if (tiles.size() > MOST_TILES) {
        throw new DeclinedException("the carrier wanders too far");
      }
      return tiles.computeIfAbsent(
          new Point(Math.floorDiv(node.x(), TILE), Math.floorDiv(node.y(), TILE)),
          key -> new byte[TILE * ROW]);
    }

    /**
     * Works until the bursts are used up or the carrier leaves its tile, and returns the bursts
     * left.
     */
    int workInTile(int bursts, int stateStep) {
      byte[] tile = tileAt(carrier);
      int start = index(carrier);
      int at = start;
      int facing = heading;
      int infected = 0;
      int left = bursts;
      for (; left > 0 && (at & ~INSIDE) == 0; left--) {
        int state = tile[at];
        int next = (state + stateStep) & 3;
        tile[at] = (byte) next;
        // 1 if the node is now infected. A branch here could not be predicted.
        infected += ((1 << INFECTED) >> next) & 1;
        facing += state - 1;
        at += (short) (STEPS >> (facing * Short.SIZE));
      }
      int row = Math.floorDiv(at + 1, ROW);
      carrier = carrier.plus(new Point(at - row * ROW - start % ROW, row - start / ROW));
      heading = facing;
      infections += infected;
      return left;
    }
  }

  @Override
  public List<Example> examples() {
    return List.of(Example.of("#..\n..#\n.#.\n").with(BURSTS, 10_000).part1(5585).part2(2599));
  }

  @Override
  public Object part1(Input input) {
    return infections(input, 2);
  }

  @Override
  public Object part2(Input input) {
    return infections(input, 1);
  }

  private static int infections(Input input, int stateStep) {
    CharGrid map = CharGrid.of(input.trimmed().lines(), ".#");
    if (map.width() % 2 == 0 || map.height() % 2 == 0) {
      throw new BadInputException("a map with an even side has no middle");
    }
    Cluster cluster = new Cluster();
    cluster.carrier = new Point(TILE / 2, TILE / 2);
    Point corner = cluster.carrier.minus(new Point(map.width() / 2, map.height() / 2));
    for (Point node : map.findAll('#')) {

      cluster.tileAt(corner.plus(node))[index(corner.plus(node))] = INFECTED;
    }
    for (int left = input.getInt(BURSTS, 0, 100_000_000); left > 0; ) {
      left = cluster.workInTile(left, stateStep);
    }
    return cluster.infections;
  }

  private static int index(Point node) {
    return Math.floorMod(node.y(), TILE) * ROW + Math.floorMod(node.x(), TILE);
  }
}
