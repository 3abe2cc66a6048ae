package aoc.year2021;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Point3;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Day 19: Beacon Scanner.
 *
 * <p>Techniques: geometry, counting.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>If two scanners faced the same way, how would you find the offset between them?</i>
 *
 * <p>By voting. Subtract each beacon of one from each beacon of the other. Whenever the two are the
 * same beacon, the difference is the second scanner's position, while other differences scatter. In
 * a plane, with three common beacons:
 *
 * <pre>
 *                the second sees
 *                -4,-1   -1,-1   -4,1
 * the     1,1     5,2     2,2     5,0
 * first   4,1     8,2     5,2     8,0
 * sees    1,3     5,4     2,4     5,2      it stands at 5,2
 * </pre>
 *
 * <p>So try each of the 24 rotations on the second scanner's beacons, and accept the one in which
 * some difference gets at least 12 votes. To list the rotations, send the x axis to any of the six
 * directions, the y axis to any of the four at a right angle to it, and the z axis to their cross
 * product. Swapping and negating axes freely gives 48, of which half are mirror images.
 *
 * <p>Take the first scanner as it is. Whenever you place another, turn and shift its beacons into
 * the first one's coordinates, and queue it to be compared with all that are still lost; many do
 * not overlap the first. No two scanners need to be compared twice. At the end, count the distinct
 * beacons.
 *
 * <p>For more speed, note that the distance between two beacons is the same from every scanner.
 * Twelve common beacons make 66 common distances, so scanners with fewer need no vote.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What was the offset that made two reports agree?</i>
 *
 * <p>It is the scanner's position, provided that the report which you matched it against was
 * already in the first scanner's coordinates. Keep these offsets, with the first scanner at the
 * origin, and take the largest Manhattan distance between any two.
 */
@AutoService(Day.class)
public final class Day19 extends Day {
  private static final int COMMON_BEACONS = 12;
  private static final int COMMON_DISTANCES = COMMON_BEACONS * (COMMON_BEACONS - 1) / 2;
  private static final int RANGE = 1000;
  private static final int MOST_BEACONS = 256;
  private static final List<Rotation> ROTATIONS = rotations();

  /** A rotation, given by where it takes the three axes. */
  private record Rotation(Point3 x, Point3 y, Point3 z) {
    Point3 apply(Point3 point) {
      return x.times(point.x()).plus(y.times(point.y())).plus(z.times(point.z()));
    }
  }

  private record Placement(Rotation rotation, Point3 position) {
    Point3 apply(Point3 beacon) {
      return rotation.apply(beacon).plus(position);
    }
  }

  /**
   * A scanner's report.
   *
   * @param pairs for each two beacons, in ascending order: their squared distance, and then a byte
   *     for the index of each
   */
  private record Scanner(List<Point3> beacons, long[] pairs) {
    long distance(int pair) {
      return pairs[pair] >> 16;
    }

    Point3 end(int pair, int which) {
      return beacons.get((int) (pairs[pair] >> (8 * which)) & 0xff);
    }
  }

  private record Region(int beacons, long widestGap) {}

  private final Function<Input, Region> region = shared(Day19::assemble);

  @Override
  public List<Example> examples() {
    // Scanner 1 is at 1100,20,-30, with its axes rotated. Each sees one beacon that the other
    // cannot.
    StringBuilder first = new StringBuilder("--- scanner 0 ---\n-500,7,9\n");
    StringBuilder second = new StringBuilder("--- scanner 1 ---\n11,13,600\n");
    for (long i = 1; i <= COMMON_BEACONS; i++) {
      Point3 beacon = new Point3(400 + 41 * i, 5 * i * i, -i * i * i / 2);
      first.append(beacon).append('\n');
      second.append(new Point3(beacon.y() - 20, beacon.z() + 30, beacon.x() - 1100)).append('\n');
    }
    return List.of(Example.of(first + "\n" + second).part1(14).part2(1150));
  }

  @Override
  public Object part1(Input input) {
    return region.apply(input).beacons();
  }

  @Override
  public Object part2(Input input) {
    return region.apply(input).widestGap();
  }

  private static Region assemble(Input input) {
    List<Scanner> lost =
        new ArrayList<>(input.trimmed().paragraphs().stream().map(Day19::parse).toList());
    if (lost.isEmpty()) {
      throw new BadInputException("expected a scanner, but found nothing");
    }
    List<Scanner> placed = new ArrayList<>(List.of(lost.remove(0)));
    List<Point3> positions = new ArrayList<>(List.of(Point3.ORIGIN));
    Budget budget = new Budget(2_000_000, "too many beacons are the same distance apart");
    for (int i = 0; i < placed.size(); i++) {
      for (Iterator<Scanner> others = lost.iterator(); others.hasNext(); ) {
        Scanner other = others.next();
        if (commonDistances(placed.get(i), other) >= COMMON_DISTANCES) {
          place(placed.get(i), other, budget)
              .ifPresent(
                  placement -> {
                    placed.add(
                        new Scanner(
                            other.beacons().stream().map(placement::apply).toList(),
                            other.pairs()));
                    positions.add(placement.position());
                    others.remove();
                  });
        }
      }
    }
    if (!lost.isEmpty()) {
      throw new BadInputException(
          lost.size() + " of the scanners share no 12 beacons with the first one's region");
    }
    return new Region(
        (int) placed.stream().flatMap(scanner -> scanner.beacons().stream()).distinct().count(),
        positions.stream()
            .flatMapToLong(from -> positions.stream().mapToLong(from::distance))
            .max()
            .orElseThrow());
  }

  private static int commonDistances(Scanner a, Scanner b) {
    int common = 0;
    for (int i = 0, j = 0; i < a.pairs().length && j < b.pairs().length; ) {
      long gap = a.distance(i) - b.distance(j);
      common += gap == 0 ? 1 : 0;
      i += gap <= 0 ? 1 : 0;
      j += gap >= 0 ? 1 : 0;
    }
    return common;
  }

  private static Optional<Placement> place(Scanner known, Scanner other, Budget budget) {
    Set<Placement> suggested = new HashSet<>();
    for (int i = 0, first = 0; i < known.pairs().length; i++) {
      while (first < other.pairs().length && other.distance(first) < known.distance(i)) {
        first++;
      }
      for (int j = first; j < other.pairs().length && other.distance(j) == known.distance(i); j++) {
        budget.spend(other.beacons().size());
        suggest(known.end(i, 0), known.end(i, 1), other.end(j, 0), other.end(j, 1), suggested);
      }
    }
    Set<Point3> beacons = new HashSet<>(known.beacons());
    List<Placement> fitting =
        suggested.stream()
            .filter(
                placement ->
                    other.beacons().stream().map(placement::apply).filter(beacons::contains).count()
                        >= COMMON_BEACONS)
            .toList();
    if (fitting.size() > 1) {
      throw new BadInputException("two scanners overlap in more than one way");
    }
    return fitting.stream().findFirst();
  }

  /** Adds the placements that take the beacons c and d to a and b, in either order. */
  private static void suggest(Point3 a, Point3 b, Point3 c, Point3 d, Set<Placement> placements) {
    Point3 forwards = b.minus(a);
    Point3 backwards = a.minus(b);
    Point3 seen = d.minus(c);
    for (Rotation rotation : ROTATIONS) {
      Point3 turned = rotation.apply(seen);
      if (turned.equals(forwards)) {
        placements.add(new Placement(rotation, a.minus(rotation.apply(c))));
      } else if (turned.equals(backwards)) {
        placements.add(new Placement(rotation, b.minus(rotation.apply(c))));
      }
    }
  }

  /** Any two axes at a right angle, with their cross product as the third. */
  private static List<Rotation> rotations() {
    List<Rotation> rotations = new ArrayList<>();
    for (Point3 x : Point3.DIRECTIONS) {
      for (Point3 y : Point3.DIRECTIONS) {
        Point3 z =
            new Point3(
                x.y() * y.z() - x.z() * y.y(),
                x.z() * y.x() - x.x() * y.z(),
                x.x() * y.y() - x.y() * y.x());
        if (!z.equals(Point3.ORIGIN)) {
          rotations.add(new Rotation(x, y, z));
        }
      }
    }
    return List.copyOf(rotations);
  }

  private static Scanner parse(List<Line> report) {
    report.get(0).ints("--- scanner {} ---", 0, Integer.MAX_VALUE);
    List<Point3> beacons =
        report.stream()
            .skip(1)
            .map(line -> line.ints("{},{},{}", -RANGE, RANGE))
            .map(at -> new Point3(at[0], at[1], at[2]))
            .distinct()
            .toList();
    if (beacons.size() > MOST_BEACONS) {
      throw new DeclinedException("it takes at most " + MOST_BEACONS + " beacons from a scanner");
    }
    long[] pairs = new long[beacons.size() * (beacons.size() - 1) / 2];
    for (int i = 0, pair = 0; i < beacons.size(); i++) {
      for (int j = 0; j < i; j++) {
        Point3 gap = beacons.get(i).minus(beacons.get(j));
        pairs[pair++] =
            ((gap.x() * gap.x() + gap.y() * gap.y() + gap.z() * gap.z()) << 16)
                | ((long) i << 8)
                | j;
      }
    }
    Arrays.sort(pairs);
    return new Scanner(beacons, pairs);
  }
}
