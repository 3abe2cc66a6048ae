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
 * <p>Techniques: geometry, sets.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What is the offset from one antenna to another?</i>
 *
 * <p>Group the antennas by frequency. For each ordered pair in a group, add that offset once more
 * beyond the second antenna. Keep the results that are on the map in one set for all frequencies; a
 * cell with an antenna counts too.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What if you keep on stepping?</i>
 *
 * <p>For each ordered pair, start on the first antenna and add the offset until you leave the map.
 * Strictly, the offset should first be reduced to its lowest terms, so that (4, 2) becomes (2, 1)
 * and no point on the line is skipped.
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
