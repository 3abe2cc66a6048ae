package aoc.year2021;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 25: Sea Cucumber.
 *
 * <p>Techniques: cellular automata, bit tricks.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Can a sea cucumber move into a place that one of its own herd leaves in the same step?</i>
 *
 * <p>It cannot, so decide all of a herd's moves on the old map and write them to a new one. The
 * second herd then looks at the map that the first has left. Wrap around at the edges, and include
 * the step without a move in your count.
 *
 * <h2>The code</h2>
 *
 * <p>With a bit for each location, 64 sea cucumbers move at once: those that can move are the herd,
 * less the occupied locations shifted back by one. The map is cut into strips of 64 columns, and a
 * strip has one long for each row. {@link Day25Plain} moves them one at a time.
 */
@AutoService(Day.class)
public final class Day25 extends Day {

  @Override
  public List<Example> examples() {
    // The two on the right block each other, and stop the third after two moves.
    return List.of(Example.of(">..v\n...v\n").part1(3));
  }

  @Override
  public Object part1(Input input) {
    CharGrid map = parse(input);
    Herds herds = new Herds(map);
    Budget budget = budget(map);
    int step = 1;
    for (; herds.step(); step++) {
      budget.spend(1);
    }
    return step;
  }

  static CharGrid parse(Input input) {
    return CharGrid.of(input.trimmed().lines(), ".>v");
  }

  /** A budget of steps, since a herd with a free lane circles for ever. */
  static Budget budget(CharGrid map) {
    return new Budget(50L * (map.width() + map.height()), "the sea cucumbers do not come to rest");
  }

  private static final class Herds {
    private final int width;
    private final int height;
    private final long[][] east;
    private final long[][] south;
    private final long[][] movers;

    Herds(CharGrid map) {
      width = map.width();
      height = map.height();
      int strips = (width + Long.SIZE - 1) / Long.SIZE;
      east = new long[strips][height];
      south = new long[strips][height];
      movers = new long[strips][height];
      map.findAll('>').forEach(at -> east[at.x() / Long.SIZE][at.y()] |= 1L << at.x());
      map.findAll('v').forEach(at -> south[at.x() / Long.SIZE][at.y()] |= 1L << at.x());
    }

    /** Moves both herds, and says whether any sea cucumber moved. */
    boolean step() {
      long moved = 0;
      for (int strip = 0; strip < east.length; strip++) {
        moved |= findEastMovers(strip);
      }
      for (int strip = 0; strip < east.length; strip++) {
        moveEast(strip);
      }
      for (int strip = 0; strip < east.length; strip++) {
        moved |= moveSouth(east[strip], south[strip]);
      }
      return moved != 0;
    }

    private long findEastMovers(int strip) {
      int next = (strip + 1) % east.length;
      int edge = lastColumn(strip);
      long any = 0;
      for (int y = 0; y < height; y++) {
        long blocked =
            ((east[strip][y] | south[strip][y]) >>> 1)
                | (((east[next][y] | south[next][y]) & 1) << edge);
        movers[strip][y] = east[strip][y] & ~blocked;
        any |= movers[strip][y];
      }
      return any;
    }

    private void moveEast(int strip) {
      int previous = Math.floorMod(strip - 1, east.length);
      int previousEdge = lastColumn(previous);
      long inside = -1L >>> (Long.SIZE - 1 - lastColumn(strip));
      for (int y = 0; y < height; y++) {
        east[strip][y] ^=
            movers[strip][y]
                | ((movers[strip][y] << 1) & inside)
                | (movers[previous][y] >>> previousEdge);
      }
    }

    private long moveSouth(long[] others, long[] herd) {
      long top = others[0] | herd[0];
      long arriving = herd[height - 1] & ~top;
      long any = 0;
      for (int y = 0; y < height; y++) {
        long leaving = herd[y] & ~(y + 1 < height ? others[y + 1] | herd[y + 1] : top);
        herd[y] ^= leaving | arriving;
        arriving = leaving;
        any |= leaving;
      }
      return any;
    }

    private int lastColumn(int strip) {
      return Math.min(Long.SIZE, width - strip * Long.SIZE) - 1;
    }
  }
}
