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
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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
 *
 * <h2>The code</h2>
 *
 * <p>It compares the distances first, and needs no vote after that. Each common distance suggests a
 * rotation and a position, which is then checked beacon by beacon. If two different ones pass, the
 * input is refused.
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
   * @param distances the squared distance of each two beacons, in ascending order
   */
  private record Scanner(Point3 position, List<Point3> beacons, long[] distances) {
    Scanner placed(Placement placement) {
      return new Scanner(
          placement.position(), beacons.stream().map(placement::apply).toList(), distances);
    }
  }

  /** Two beacons of one report. */
  private record Pair(Point3 from, Point3 to) {
    Point3 offset() {
      return to.minus(from);
    }

    long distance() {
      Point3 gap = offset();
      return gap.x() * gap.x() + gap.y() * gap.y() + gap.z() * gap.z();
    }
  }

  private final Function<Input, List<Scanner>> scanners = shared(input -> assemble(parse(input)));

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
    return scanners.apply(input).stream()
        .flatMap(scanner -> scanner.beacons().stream())
        .distinct()
        .count();
  }

  @Override
  public Object part2(Input input) {
    List<Point3> positions = scanners.apply(input).stream().map(Scanner::position).toList();
    return positions.stream()
        .flatMapToLong(from -> positions.stream().mapToLong(from::distance))
        .max();
  }

  /** All scanners, in the coordinates of the first. */
  private static List<Scanner> assemble(List<Scanner> reports) {
    List<Scanner> placed = new ArrayList<>(reports.subList(0, 1));
    List<Scanner> lost = reports.subList(1, reports.size());
    Budget budget = new Budget(2_000_000, "too many beacons are the same distance apart");
    for (int i = 0; i < placed.size(); i++) {
      List<Scanner> stillLost = new ArrayList<>();
      for (Scanner other : lost) {
        placement(placed.get(i), other, budget)
            .ifPresentOrElse(found -> placed.add(other.placed(found)), () -> stillLost.add(other));
      }
      lost = stillLost;
    }
    if (!lost.isEmpty()) {
      throw new BadInputException(
          lost.size() + " of the scanners share no 12 beacons with the first one's region");
    }
    return placed;
  }

  /** Where another scanner stands and how it is turned, if it overlaps a known one. */
  private static Optional<Placement> placement(Scanner known, Scanner other, Budget budget) {
    if (commonCount(known.distances(), other.distances()) < COMMON_DISTANCES) {
      return Optional.empty();
    }
    Set<Point3> beacons = new HashSet<>(known.beacons());
    List<Placement> fitting = new ArrayList<>();
    for (Placement placement : suggestions(known, other, budget)) {
      if (other.beacons().stream().map(placement::apply).filter(beacons::contains).count()
          >= COMMON_BEACONS) {
        fitting.add(placement);
      }
    }
    if (fitting.size() > 1) {
      throw new BadInputException("two scanners overlap in more than one way");
    }
    return fitting.stream().findFirst();
  }

  /** How many numbers two sorted lists share. The one that is behind moves on. */
  private static int commonCount(long[] a, long[] b) {
    int common = 0;
    for (int i = 0, j = 0; i < a.length && j < b.length; ) {
      long gap = a[i] - b[j];
      common += gap == 0 ? 1 : 0;
      i += gap <= 0 ? 1 : 0;
      j += gap >= 0 ? 1 : 0;
    }
    return common;
  }

  /** Every placement that lays a pair of the other's beacons on a known pair. */
  private static Set<Placement> suggestions(Scanner known, Scanner other, Budget budget) {
    Map<Long, List<Pair>> knownPairs = new HashMap<>(2 * known.distances().length);
    for (Pair pair : pairs(known.beacons())) {
      knownPairs.computeIfAbsent(pair.distance(), distance -> new ArrayList<>(1)).add(pair);
    }
    Set<Placement> placements = new HashSet<>();
    for (Pair seen : pairs(other.beacons())) {
      for (Pair match : knownPairs.getOrDefault(seen.distance(), List.of())) {
        budget.spend(other.beacons().size());
        suggest(seen, match, placements);
      }
    }
    return placements;
  }

  /** Adds the placements that lay one pair on another, either way round. */
  private static void suggest(Pair seen, Pair known, Set<Placement> placements) {
    Point3 offset = seen.offset();
    Point3 forwards = known.offset();
    Point3 backwards = forwards.times(-1);
    for (Rotation rotation : ROTATIONS) {
      Point3 turned = rotation.apply(offset);
      if (turned.equals(forwards) || turned.equals(backwards)) {
        Point3 landing = turned.equals(forwards) ? known.from() : known.to();
        placements.add(new Placement(rotation, landing.minus(rotation.apply(seen.from()))));
      }
    }
  }

  private static List<Pair> pairs(List<Point3> beacons) {
    List<Pair> pairs = new ArrayList<>(beacons.size() * beacons.size() / 2);
    for (int i = 0; i < beacons.size(); i++) {
      for (int j = 0; j < i; j++) {
        pairs.add(new Pair(beacons.get(i), beacons.get(j)));
      }
    }
    return pairs;
  }

  /** Any two axes at a right angle, with their cross product as the third. */
  private static List<Rotation> rotations() {
    List<Rotation> rotations = new ArrayList<>();
    for (Point3 x : Point3.DIRECTIONS) {
      for (Point3 y : Point3.DIRECTIONS) {
        if (x.dot(y) == 0) {
          rotations.add(new Rotation(x, y, x.cross(y)));
        }
      }
    }
    return List.copyOf(rotations);
  }

  private static List<Scanner> parse(Input input) {
    List<Scanner> reports = input.trimmed().paragraphs().stream().map(Day19::scanner).toList();
    if (reports.isEmpty()) {
      throw new BadInputException("expected a scanner, but found nothing");
    }
    return reports;
  }

  /** In its own coordinates, a scanner stands at the origin. */
  private static Scanner scanner(List<Line> report) {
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
    long[] distances = pairs(beacons).stream().mapToLong(Pair::distance).toArray();
    Arrays.sort(distances);
    return new Scanner(Point3.ORIGIN, beacons, distances);
  }
}
