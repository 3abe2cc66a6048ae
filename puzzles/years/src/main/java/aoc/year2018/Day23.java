package aoc.year2018;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.Point3;
import aoc.years.Budget;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * Day 23: Experimental Emergency Teleportation.
 *
 * <p>Techniques: geometry, branch and bound.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Whose radius matters?</i>
 *
 * <p>Only that of the strongest nanobot. Count the nanobots whose Manhattan distance from it is at
 * most that radius, itself included. Take care to read the minus signs.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>You cannot try every point. Can you tell, for a whole box, how good its best point is at
 * most?</i>
 *
 * <p>No point of a box is in more ranges than touch the box. That allows branch and bound. Start
 * with a cube that holds every range, and whose side is a power of two. Keep cubes in a priority
 * queue: those that most ranges touch come first, then those nearest to the origin, then the
 * smallest. Take the first, cut it into eight, and put those in. The first single point that you
 * take out is the best, since its count is exact and nothing left can beat it. On a line, with
 * three ranges:
 *
 * <pre>
 * 0 1 2 3 4 5 6 7     take     put in, with counts
 * a a a               0..7     0..3 (1)   4..7 (2)
 *         b b b       4..7     4..5 (2)   6..7 (2)
 *           c c c     4..5     4 (1)      5 (2)
 *                     5        a single point: done
 * </pre>
 *
 * <p>A range touches a box if the distance from its nanobot to the box is at most its radius. That
 * distance is a sum over the three axes: how far the coordinate lies outside the box's interval, or
 * 0 if it is within. Measure from the origin to a box in the same way. Testing only the corners
 * misses ranges, and climbing towards better points gets stuck. Use 64 bits.
 *
 * <h2>The code</h2>
 *
 * <p>This is the same search, but it cuts parallel to the faces of the ranges (see {@link
 * Octahedron}). Cubes do well on real inputs, but would need millions of cuts to separate two faces
 * that almost touch. {@link Day23Plain} counts the ranges at every point, for small formations.
 */
@AutoService(Day.class)
public final class Day23 extends Day {
  record Nanobot(Point3 position, long radius) {
    boolean reaches(Point3 point) {
      return position.distance(point) <= radius;
    }

    Octahedron range() {
      return Octahedron.around(position, radius);
    }
  }

  /** A piece of space, the ranges that touch it, and its distance from the origin. */
  private record Region(Octahedron space, List<Octahedron> ranges, long distance) {}

  private static final Comparator<Region> MOST_PROMISING_FIRST =
      Comparator.<Region>comparingInt(region -> -region.ranges().size())
          .thenComparingLong(Region::distance);

  @Override
  public List<Example> examples() {
    // The strongest reaches itself and the third. The first and third overlap from x = 7 on.
    return List.of(
        Example.of("pos=<10,0,0>, r=5\npos=<-20,0,0>, r=1\npos=<9,0,0>, r=2\n").part1(2).part2(7));
  }

  @Override
  public Object part1(Input input) {
    List<Nanobot> nanobots = nanobots(input);
    Nanobot strongest = Require.best(nanobots, Nanobot::radius, "strongest nanobot");
    return nanobots.stream().map(Nanobot::position).filter(strongest::reaches).count();
  }

  @Override
  public Object part2(Input input) {
    return bestRegion(nanobots(input).stream().map(Nanobot::range).toList()).distance();
  }

  /** Once no face runs through the leading region, all its ranges cover it: none can do better. */
  private static Region bestRegion(List<Octahedron> all) {
    Queue<Region> regions = new PriorityQueue<>(MOST_PROMISING_FIRST);
    regions.add(new Region(Octahedron.around(Point3.ORIGIN, Octahedron.FAR), all, 0));
    Budget budget = new Budget(20_000_000, "the ranges overlap in too many ways");
    while (true) {
      Region best = regions.remove();
      budget.spend(best.ranges().size() + 100);
      List<Octahedron> halves = halves(best);
      if (halves.isEmpty()) {
        return best;
      }
      for (Octahedron half : halves) {
        List<Octahedron> ranges = best.ranges().stream().filter(half::meets).toList();
        if (!ranges.isEmpty()) {
          regions.add(new Region(half, ranges, half.distance()));
        }
      }
    }
  }

  /**
   * Cuts across the diagonal with the most faces inside the region, at their mean. Empty if there
   * are none.
   */
  private static List<Octahedron> halves(Region region) {
    Octahedron space = region.space();
    List<Octahedron> halves = List.of();
    int most = 0;
    for (int diagonal = 0; diagonal < Octahedron.DIAGONALS; diagonal++) {
      int faces = 0;
      long sum = 0;
      for (Octahedron range : region.ranges()) {
        if (range.low()[diagonal] > space.low()[diagonal]) {
          faces++;
          sum += range.low()[diagonal];
        }
        if (range.high()[diagonal] < space.high()[diagonal]) {
          faces++;
          sum += range.high()[diagonal] + 1;
        }
      }
      if (faces > most) {
        most = faces;
        halves = List.of(space.below(diagonal, sum / faces), space.from(diagonal, sum / faces));
      }
    }
    return halves;
  }

  static List<Nanobot> nanobots(Input input) {
    List<Nanobot> nanobots = new ArrayList<>();
    for (Line line : Require.lines(input)) {
      List<Line> fields = line.fields("pos=<{},{},{}>, r={}");
      nanobots.add(
          new Nanobot(
              new Point3(fields.get(0).toInt(), fields.get(1).toInt(), fields.get(2).toInt()),
              fields.get(3).toInt(0, Integer.MAX_VALUE)));
    }
    return nanobots;
  }
}
