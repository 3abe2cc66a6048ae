package aoc.year2024;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.years.FramedGrid;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Day 12: Garden Groups.
 *
 * <p>Techniques: flood fill, grids, geometry.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How much fence does one plot need, judging by its four neighbours alone?</i>
 *
 * <p>One piece for each neighbour that has another plant, or lies beyond the map. So no outline has
 * to be traced, and holes need no care. Go through the map, and from each plot that you have not
 * seen, flood fill across equal plants: that is one region. Its area is the number of plots filled,
 * and its perimeter the sum of their pieces.
 *
 * <pre>
 * map       pieces
 * K K K     2 2 2      K: 7 plots and 16 pieces, 112
 * K W K     2 4 3      each W: 1 plot and 4 pieces, 4
 * K K W     2 3 4      in all 120
 * </pre>
 *
 * <p>Keep the totals by region, not by letter: the two W touch only diagonally, and are two
 * regions. Mark a plot as seen when it joins the queue, or it may be counted twice.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>A side is hard to see from one plot. What does a shape have just as many of?</i>
 *
 * <p>Corners, since each side ends in one. Look at each of a plot's four corners, with the two
 * neighbours that meet there, and the plot diagonally across. For the upper right corner of the
 * lower left K, where a dot is anything else:
 *
 * <pre>
 * . ?     an outer corner:          K .     an inner corner: both neighbours
 * K .     neither neighbour is K    K K     are K, but the diagonal is not
 * </pre>
 *
 * <p>Nothing else is a corner. Add them up during the same fill:
 *
 * <pre>
 * map       corners
 * K K K     2 0 2      K: 7 plots and 10 sides, 70
 * K W K     0 4 2      each W: 1 plot and 4 sides, 4
 * K K W     2 2 4      in all 78
 * </pre>
 *
 * <p>An outer corner ignores the diagonal. Where two plots of one region touch only at a point, as
 * between the two W, each has a corner there, and the fences do not run on into each other.
 *
 * <h2>The code</h2>
 *
 * <p>A plot is a cell of a {@link FramedGrid}, whose frame is no plant, so the edge of the map
 * needs no test. One fill serves both parts. It looks for corners only at the clockwise end of each
 * piece of fence, which finds each just once, and skips the plots that have no fence.
 */
@AutoService(Day.class)
public final class Day12 extends Day {
  private record Region(long area, long perimeter, long sides) {}

  private final Function<Input, List<Region>> regions =
      shared(input -> new Survey(garden(input)).regions());

  @Override
  public List<Example> examples() {
    // The ring has 8 plots, 16 pieces of fence and 8 sides. The plot inside has 4 of each.
    return List.of(Example.of("KKK\nKWK\nKKK\n").part1(132).part2(68));
  }

  @Override
  public Object part1(Input input) {
    return regions.apply(input).stream().mapToLong(each -> each.area() * each.perimeter()).sum();
  }

  @Override
  public Object part2(Input input) {
    return regions.apply(input).stream().mapToLong(each -> each.area() * each.sides()).sum();
  }

  /** One pass over a garden, in which each plot is filled once. */
  private static final class Survey {
    private final char[] plants;
    private final int[] steps;
    private final boolean[] seen;

    /** The plots found so far of the region that is being filled. It is also the fill's queue. */
    private final int[] found;

    Survey(FramedGrid garden) {
      plants = garden.cells();
      steps = garden.steps();
      seen = new boolean[plants.length];
      found = new int[plants.length];
    }

    List<Region> regions() {
      List<Region> regions = new ArrayList<>();
      for (int plot = 0; plot < plants.length; plot++) {
        if (!seen[plot] && plants[plot] != CharGrid.OUTSIDE) {
          regions.add(fill(plot));
        }
      }
      return regions;
    }

    private Region fill(int first) {
      int area = 0;
      int perimeter = 0;
      int corners = 0;
      seen[first] = true;
      found[area++] = first;
      for (int i = 0; i < area; i++) {
        int plot = found[i];
        for (int heading = 0; heading < 4; heading++) {
          int next = plot + steps[heading];
          if (plants[next] != plants[plot]) {
            perimeter++;
            corners += endsAtCorner(plot, next, steps[(heading + 1) % 4]) ? 1 : 0;
          } else if (!seen[next]) {
            seen[next] = true;
            found[area++] = next;
          }
        }
      }
      return new Region(area, perimeter, corners);
    }

    /** Whether the piece between two plots is the last of its side, looking along the fence. */
    private boolean endsAtCorner(int inside, int outside, int along) {
      boolean outerCorner = plants[inside + along] != plants[inside];
      boolean innerCorner = plants[outside + along] == plants[inside];
      return outerCorner || innerCorner;
    }
  }

  private static FramedGrid garden(Input input) {
    return FramedGrid.of(CharGrid.of(input.trimmed().lines(), Require.CAPITALS));
  }
}
