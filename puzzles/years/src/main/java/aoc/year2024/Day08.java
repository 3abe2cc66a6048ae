package aoc.year2024;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Numbers;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * Day 8: Resonant Collinearity.
 *
 * <p>Each ordered pair of like antennas gives an offset. Part 1 steps it once beyond the second
 * antenna. Part 2 wants every grid point on the line, so it first reduces the offset to its lowest
 * terms: (4, 2) becomes (2, 1).
 */
@AutoService(Day.class)
public final class Day08 extends Day {
  private static final String FREQUENCIES =
      "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final int MOST_ALIKE = 1000;

  @Override
  public List<Example> examples() {
    // The pair of k lies on the diagonal of 5 cells, and the Q has no partner.
    return List.of(Example.of("....Q\n.k...\n..k..\n.....\n.....\n").part1(2).part2(5));
  }

  @Override
  public Object part1(Input input) {
    CharGrid map = parse(input);
    Set<Point> antinodes = new HashSet<>();
    forEachPair(
        map,
        (from, to) -> {
          Point beyond = to.plus(to.minus(from));
          if (map.contains(beyond)) {
            antinodes.add(beyond);
          }
        });
    return antinodes.size();
  }

  @Override
  public Object part2(Input input) {
    CharGrid map = parse(input);
    Set<Point> antinodes = new HashSet<>();
    forEachPair(
        map,
        (from, to) -> {
          Point offset = to.minus(from);
          int factor = (int) Numbers.gcd(offset.x(), offset.y());
          Point step = new Point(offset.x() / factor, offset.y() / factor);
          for (Point point = from; map.contains(point); point = point.plus(step)) {
            antinodes.add(point);
          }
        });
    return antinodes.size();
  }

  private static void forEachPair(CharGrid map, BiConsumer<Point, Point> action) {
    for (int i = 0; i < FREQUENCIES.length(); i++) {
      char frequency = FREQUENCIES.charAt(i);
      List<Point> antennas = map.findAll(frequency);
      if (antennas.size() > MOST_ALIKE) {
        throw new DeclinedException(
            "it pairs at most " + MOST_ALIKE + " antennas of one frequency");
      }
      for (Point from : antennas) {
        for (Point to : antennas) {
          if (!from.equals(to)) {
            action.accept(from, to);
          }
        }
      }
    }
  }

  private static CharGrid parse(Input input) {
    return CharGrid.of(input.trimmed().lines(), "." + FREQUENCIES);
  }
}
