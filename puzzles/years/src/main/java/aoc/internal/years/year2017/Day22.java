package aoc.internal.years.year2017;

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
 * <p>Number the states clean, weakened, infected and flagged from 0 to 3. The carrier then turns
 * right by one quarter less than the state, and the state goes up by one, or by two in part 1. The
 * endless grid is made of square tiles that are created when first entered, so nearly every burst
 * is plain array work.
 */
@AutoService(Day.class)
public final class Day22 extends Day {
  static final Parameter BURSTS =
      Parameter.of("bursts", 10_000, "how many bursts the carrier works").inPart2(10_000_000);
  private static final int INFECTED = 2;
  private static final int TILE = 128;
  private static final int MOST_TILES = 20_000;

  /** The steps for the headings: up, right, down and left. */
  private static final int[] DX = {0, 1, 0, -1};

  private static final int[] DY = {-1, 0, 1, 0};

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
          key -> new byte[TILE * TILE]);
    }

    /**
     * Works until the bursts are used up or the carrier leaves its tile, and returns the bursts
     * left.
     */
    int workInTile(int bursts, int stateStep) {
      byte[] tile = tileAt(carrier);
      Point start = withinTile(carrier);
      int x = start.x();
      int y = start.y();
      int facing = heading;
      int infected = 0;
      int left = bursts;
      for (; left > 0 && ((x | y) & -TILE) == 0; left--) {
        int state = tile[y * TILE + x];
        int next = (state + stateStep) & 3;
        tile[y * TILE + x] = (byte) next;
        infected += next == INFECTED ? 1 : 0;
        facing = (facing + state - 1) & 3;
        x += DX[facing];
        y += DY[facing];
      }
      carrier = carrier.plus(new Point(x, y).minus(start));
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
      Point within = withinTile(corner.plus(node));
      cluster.tileAt(corner.plus(node))[within.y() * TILE + within.x()] = INFECTED;
    }
    for (int left = input.getInt(BURSTS, 0, 100_000_000); left > 0; ) {
      left = cluster.workInTile(left, stateStep);
    }
    return cluster.infections;
  }

  private static Point withinTile(Point node) {
    return new Point(Math.floorMod(node.x(), TILE), Math.floorMod(node.y(), TILE));
  }
}
