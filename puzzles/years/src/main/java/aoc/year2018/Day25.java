package aoc.year2018;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.UnionFind;
import aoc.years.Budget;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.Comparator;
import java.util.List;

/**
 * Day 25: Four-Dimensional Adventure.
 *
 * <p>Techniques: union-find, graphs.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What must happen when a point is close to two constellations that were separate so far?</i>
 *
 * <p>They become one, which is what a simple sorting into groups misses. Link every two points that
 * are within reach of each other, and count the connected groups. Either flood outwards from each
 * point that is not yet seen, or use a union-find, a structure that merges groups and tells which
 * one an item is in.
 *
 * <h2>The code</h2>
 *
 * <p>The groups are a {@link UnionFind}. With the points sorted along one axis, a point's partners
 * are among the few that follow it.
 */
@AutoService(Day.class)
public final class Day25 extends Day {
  private static final int REACH = 3;

  @Override
  public List<Example> examples() {
    // A chain of three, and two lone points.
    return List.of(Example.of("1,1,1,1\n2,2,2,1\n9,0,0,0\n2,2,2,4\n-1,0,0,1\n").part1(3));
  }

  @Override
  public Object part1(Input input) {
    List<int[]> points =
        Require.lines(input).stream()
            .map(line -> line.ints("{},{},{},{}", -1_000_000, 1_000_000))
            .sorted(Comparator.comparingInt(point -> point[0]))
            .toList();
    UnionFind constellations = new UnionFind(points.size());
    Budget budget = new Budget(200_000_000, "there are too many points to compare");
    for (int i = 0; i < points.size(); i++) {
      int[] point = points.get(i);
      for (int j = i + 1; j < points.size() && points.get(j)[0] - point[0] <= REACH; j++) {
        budget.spend(1);
        if (distance(point, points.get(j)) <= REACH) {
          constellations.union(i, j);
        }
      }
    }
    return constellations.groups();
  }

  private static int distance(int[] a, int[] b) {
    return Math.abs(a[0] - b[0])
        + Math.abs(a[1] - b[1])
        + Math.abs(a[2] - b[2])
        + Math.abs(a[3] - b[3]);
  }
}
