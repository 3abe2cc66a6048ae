package aoc.year2021;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Counter;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Point;
import aoc.toolkit.UnionFind;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Day 9: Smoke Basin.
 *
 * <p>Techniques: grids, flood fill, union-find.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Is a point low if a neighbour is just as high?</i>
 *
 * <p>It is not: it must be strictly lower than each of the up to four points beside it. Treat
 * whatever lies beyond the edge as higher than everything.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What separates one basin from the next?</i>
 *
 * <p>In the real inputs it is always a wall of nines, so the other heights do not matter. From each
 * low point, spread to every neighbour that is not a nine and not yet seen, and count the points
 * reached. This is called a flood fill.
 *
 * <h2>The code</h2>
 *
 * <p>A {@link UnionFind} makes the regions. A region is a basin if it has exactly one low point,
 * which is checked for the three that count.
 */
@AutoService(Day.class)
public final class Day09 extends Day {
  private static final char RIDGE = '9';

  @Override
  public List<Example> examples() {
    return List.of(Example.of("1292\n3993\n9194\n9295\n").part1(2 + 3 + 2).part2(3 * 4 * 2));
  }

  @Override
  public Object part1(Input input) {
    CharGrid map = parse(input);
    return lowPoints(map).stream().mapToLong(low -> map.get(low) - '0' + 1).sum();
  }

  @Override
  public Object part2(Input input) {
    CharGrid map = parse(input);
    int width = map.width();
    UnionFind regions = regions(map);
    List<Integer> largest =
        IntStream.range(0, width * map.height())
            .filter(
                cell -> regions.find(cell) == cell && map.get(cell % width, cell / width) != RIDGE)
            .boxed()
            .sorted(Comparator.comparingInt(regions::size).reversed())
            .limit(3)
            .toList();
    Counter<Integer> lows =
        Counter.of(
            lowPoints(map).stream().map(low -> regions.find(low.y() * width + low.x())).toList());
    if (largest.stream().anyMatch(region -> lows.get(region) != 1)) {
      throw new DeclinedException(
          "it needs basins that are walled in by nines, each with one low point");
    }
    if (largest.size() < 3) {
      throw new BadInputException("expected at least three basins, but found " + largest.size());
    }
    return largest.stream().mapToLong(regions::size).reduce(1, Math::multiplyExact);
  }

  private static UnionFind regions(CharGrid map) {
    UnionFind regions = new UnionFind(map.width() * map.height());
    for (int y = 0, cell = 0; y < map.height(); y++) {
      for (int x = 0; x < map.width(); x++, cell++) {
        if (map.get(x, y) == RIDGE) {
          continue;
        }
        if (x > 0 && map.get(x - 1, y) != RIDGE) {
          regions.union(cell - 1, cell);
        }
        if (y > 0 && map.get(x, y - 1) != RIDGE) {
          regions.union(cell - map.width(), cell);
        }
      }
    }
    return regions;
  }

  private static List<Point> lowPoints(CharGrid map) {
    List<Point> lows = new ArrayList<>();
    for (int y = 0; y < map.height(); y++) {
      for (int x = 0; x < map.width(); x++) {
        int lowestBeside =
            Math.min(
                Math.min(height(map, x - 1, y), height(map, x + 1, y)),
                Math.min(height(map, x, y - 1), height(map, x, y + 1)));
        if (map.get(x, y) < lowestBeside) {
          lows.add(new Point(x, y));
        }
      }
    }
    return lows;
  }

  private static int height(CharGrid map, int x, int y) {
    return map.contains(x, y) ? map.get(x, y) : Integer.MAX_VALUE;
  }

  private static CharGrid parse(Input input) {
    return CharGrid.of(input.trimmed().lines(), "0123456789");
  }
}
