package aoc.year2025;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * Day 7: Laboratories.
 *
 * <p>Techniques: dynamic programming, grids.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What happens when two beams come to share a column?</i>
 *
 * <p>They are one beam from there on, so keep the set of columns that have a beam, and go down row
 * by row. A splitter counts once if its column is in the set, and replaces that column by the two
 * beside it. Some splitters are never reached.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Do you need each timeline, or only how many are in each column?</i>
 *
 * <p>The counts are enough. Go down row by row from a single 1; a splitter adds its column's count
 * to both sides and leaves 0 below itself. The answer is the sum of the last row, in 64 bits.
 *
 * <h2>The code</h2>
 *
 * <p>One pass serves both parts, since a splitter splits a beam if its count is not 0. A beam that
 * is sent off the side has left the manifold, and its timelines count.
 */
@AutoService(Day.class)
public final class Day07 extends Day {
  private record Beams(int splits, long[] timelines) {}

  private final Function<Input, Beams> beams = shared(Day07::trace);

  @Override
  public List<Example> examples() {
    // The left beam splits again, and the bottom splitter on the right is missed.
    return List.of(
        Example.of("...S...\n.......\n...^...\n.......\n..^..^.\n.......\n").part1(2).part2(3));
  }

  @Override
  public Object part1(Input input) {
    return beams.apply(input).splits();
  }

  @Override
  public Object part2(Input input) {
    return Arrays.stream(beams.apply(input).timelines()).reduce(0, Math::addExact);
  }

  private static Beams trace(Input input) {
    List<Line> rows = input.trimmed().lines();
    CharGrid manifold = CharGrid.of(rows, ".^S");
    Point start = manifold.find('S');
    // Column x is at index x + 1, which leaves room for the beams beyond each side.
    long[] timelines = new long[manifold.width() + 2];
    timelines[start.x() + 1] = 1;
    int splits = 0;
    for (int y = start.y(); y < manifold.height(); y++) {
      for (int x = 0; x < manifold.width(); x++) {
        long arriving = timelines[x + 1];
        if (arriving > 0 && manifold.get(x, y) == '^') {
          if (manifold.get(x - 1, y) == '^' || manifold.get(x + 1, y) == '^') {
            throw rows.get(y).slice(x).error("this splitter sends a beam into the one beside it");
          }
          splits++;
          timelines[x] = Math.addExact(timelines[x], arriving);
          timelines[x + 1] = 0;
          timelines[x + 2] = Math.addExact(timelines[x + 2], arriving);
        }
      }
    }
    return new Beams(splits, timelines);
  }
}
