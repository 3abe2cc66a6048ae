package aoc.year2019;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Counter;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Numbers;
import aoc.toolkit.Point;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Day 10: Monitoring Station.
 *
 * <p>Techniques: geometry, number theory, sorting.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>When do two offsets from the station point the same way?</i>
 *
 * <p>They do when they are equal in lowest terms, that is, after dividing x and y by their greatest
 * common divisor: 6,-4 and 9,-6 both become 3,-2. Keep that divisor positive, so that opposite
 * directions stay apart. A station sees one asteroid for each different direction.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>In which rotation of the laser does an asteroid with two others in front of it go?</i>
 *
 * <p>It goes in the third. So sort the asteroids by how many stand in front of them, and then by
 * their angle clockwise from straight up. Since y grows downwards, that angle is atan2(x, -y) of
 * the offset, plus a full turn if it is negative.
 *
 * <h2>The code</h2>
 *
 * <p>Directions are ordered by cross products, so no rounding can confuse them.
 */
@AutoService(Day.class)
public final class Day10 extends Day {
  static final Parameter BET = Parameter.of("bet", 200, "which vaporised asteroid part 2 asks for");
  private static final int MOST_ASTEROIDS = 3000;

  private record Station(Point at, int detected) {}

  private record Target(Point offset, int rotation) {}

  private final Function<Input, List<Station>> stations = shared(Day10::stations);

  @Override
  public List<Example> examples() {
    // The middle sees all four corners, and each corner misses the opposite one.
    return List.of(Example.of("#.#\n.#.\n#.#\n").with(BET, 2).part1(4).part2(202));
  }

  @Override
  public Object part1(Input input) {
    return stations.apply(input).stream().mapToInt(Station::detected).max();
  }

  @Override
  public Object part2(Input input) {
    List<Station> all = stations.apply(input);
    Point laser = Require.best(all, Station::detected, "best place for the station").at();
    int bet = input.getInt(BET, 1, Integer.MAX_VALUE);
    if (bet >= all.size()) {
      throw new BadInputException("there are fewer than " + bet + " asteroids to vaporise");
    }
    Counter<Point> lines = new Counter<>();
    List<Target> targets = new ArrayList<>();
    for (Point offset :
        all.stream()
            .map(each -> each.at().minus(laser))
            .sorted(Comparator.comparingInt(Point.ORIGIN::distance))
            .skip(1)
            .toList()) {
      lines.add(line(offset), 1);
      targets.add(new Target(offset, (int) lines.get(line(offset))));
    }
    targets.sort(
        Comparator.comparingInt(Target::rotation).thenComparing(Target::offset, Day10::clockwise));
    Point winner = laser.plus(targets.get(bet - 1).offset());
    return 100 * winner.x() + winner.y();
  }

  private static int clockwise(Point a, Point b) {
    return half(a) != half(b)
        ? half(a) - half(b)
        : Long.compare((long) a.y() * b.x(), (long) a.x() * b.y());
  }

  /** 0 from straight up to just before straight down, and 1 for the rest. */
  private static int half(Point offset) {
    return offset.x() > 0 || (offset.x() == 0 && offset.y() < 0) ? 0 : 1;
  }

  private static Point line(Point offset) {
    int divisor = (int) Numbers.gcd(offset.x(), offset.y());
    return new Point(offset.x() / divisor, offset.y() / divisor);
  }

  private static List<Station> stations(Input input) {
    List<Point> asteroids = CharGrid.of(input.trimmed().lines(), ".#").findAll('#');
    if (asteroids.isEmpty()) {
      throw new BadInputException("there are no asteroids");
    }
    if (asteroids.size() > MOST_ASTEROIDS) {
      throw new DeclinedException("it compares at most " + MOST_ASTEROIDS + " asteroids");
    }
    // Sight is mutual, and the first asteroid on a line in reading order is the nearest.
    int[] detected = new int[asteroids.size()];
    for (int i = 0; i < detected.length; i++) {
      Set<Point> lines = new HashSet<>(2 * (detected.length - i));
      for (int j = i + 1; j < detected.length; j++) {
        if (lines.add(line(asteroids.get(j).minus(asteroids.get(i))))) {
          detected[i]++;
          detected[j]++;
        }
      }
    }
    return IntStream.range(0, detected.length)
        .mapToObj(i -> new Station(asteroids.get(i), detected[i]))
        .toList();
  }
}
