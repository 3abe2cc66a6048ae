package aoc.year2021;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.years.CostBuckets;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 15: Chiton.
 *
 * <p>Techniques: Dijkstra's algorithm, grids.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>May the best path go up or left?</i>
 *
 * <p>It may, so a table that is filled only rightwards and downwards can be wrong. Use Dijkstra's
 * algorithm: keep the positions that you have reached in a priority queue by total risk, always
 * take the lowest, and offer its four neighbours. The start's own risk does not count.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Can you work out any position's risk from the first tile alone?</i>
 *
 * <p>Take the risk at the same place in that tile, add the tile's column and row, counted from 0,
 * and subtract 9 if that is over 9. There is never a 0. On 25 times the area, the search needs a
 * real priority queue, and must not expand a position twice.
 *
 * <h2>The code</h2>
 *
 * <p>Entering a position costs the same from every side, so the first way found to it is already
 * the best. Its risk is then set to 0, which marks it as reached, and no table of distances is
 * needed. The queue is {@link CostBuckets}.
 */
@AutoService(Day.class)
public final class Day15 extends Day {
  private static final int HIGHEST_RISK = 9;

  @Override
  public List<Example> examples() {
    return List.of(Example.of("1911\n1119\n9819\n9911\n").part1(6).part2(162));
  }

  @Override
  public Object part1(Input input) {
    return lowestRisk(input, 1);
  }

  @Override
  public Object part2(Input input) {
    return lowestRisk(input, 5);
  }

  private static int lowestRisk(Input input, int tiles) {
    CharGrid tile = CharGrid.of(input.trimmed().lines(), "123456789");
    int stride = tiles * tile.width() + 1;
    byte[] risks = cave(tile, tiles, stride);
    int goal = risks.length - stride - 2;
    int[] steps = {1, stride, -1, -stride};
    CostBuckets frontier = new CostBuckets(HIGHEST_RISK);
    frontier.add(stride, 0);
    risks[stride] = 0;
    for (int at = frontier.take(); at != goal; at = frontier.take()) {
      for (int step : steps) {
        if (risks[at + step] != 0) {
          frontier.add(at + step, frontier.cost() + risks[at + step]);
          risks[at + step] = 0;
        }
      }
    }
    return frontier.cost();
  }

  /** The risks row after row, with a row of zeros above and below, and a zero after each row. */
  private static byte[] cave(CharGrid tile, int tiles, int stride) {
    byte[] risks = new byte[Math.multiplyExact(stride, tiles * tile.height() + 2)];
    for (int y = 0; y < tiles * tile.height(); y++) {
      String row = tile.row(y % tile.height());
      for (int across = 0, at = (y + 1) * stride; across < tiles; across++) {
        int raise = across + y / tile.height();
        for (int x = 0; x < row.length(); x++) {
          int risk = row.charAt(x) - '0' + raise;
          risks[at++] = (byte) (risk > HIGHEST_RISK ? risk - HIGHEST_RISK : risk);
        }
      }
    }
    return risks;
  }
}
