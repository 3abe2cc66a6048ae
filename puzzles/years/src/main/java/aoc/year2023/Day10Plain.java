package aoc.year2023;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.toolkit.Search;
import com.google.auto.service.AutoService;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Day 10 by drawing the loop at twice the size, which opens the gaps between pipes, and flooding
 * the outside.
 */
@AutoService(Day.class)
public final class Day10Plain extends Day {
  private static final Map<Character, String> OPENINGS =
      Map.of('|', "NS", '-', "EW", 'L', "NE", 'J', "NW", '7', "SW", 'F', "SE", 'S', "NESW");

  @Override
  public Object part1(Input input) {
    return loop(parse(input)).size() / 2;
  }

  @Override
  public Object part2(Input input) {
    CharGrid field = parse(input);
    Set<Point> loop = loop(field);
    CharGrid large = new CharGrid(2 * field.width() + 1, 2 * field.height() + 1, '.');
    for (Point tile : loop) {
      large.set(enlarged(tile), '#');
      joined(field, tile)
          .filter(loop::contains)
          .forEach(next -> large.set(enlarged(tile).plus(next.minus(tile)), '#'));
    }
    Set<Point> outside =
        Search.breadthFirst(
                List.of(Point.ORIGIN),
                at -> at.neighbours().stream().filter(next -> large.get(next) == '.').toList())
            .costs()
            .keySet();
    return field.points().stream()
        .filter(tile -> !loop.contains(tile) && !outside.contains(enlarged(tile)))
        .count();
  }

  /** All that is joined to S, less the dead ends. */
  private static Set<Point> loop(CharGrid field) {
    Point start = field.find('S');
    Set<Point> loop =
        new HashSet<>(
            Search.breadthFirst(List.of(start), tile -> joined(field, tile).toList())
                .costs()
                .keySet());
    for (Deque<Point> doubtful = new ArrayDeque<>(loop); !doubtful.isEmpty(); ) {
      Point tile = doubtful.pop();
      if (joined(field, tile).filter(loop::contains).count() < 2 && loop.remove(tile)) {
        joined(field, tile).forEach(doubtful::push);
      }
    }
    if (joined(field, start).filter(loop::contains).count() != 2) {
      throw new BadInputException("expected one loop through S");
    }
    return loop;
  }

  private static Stream<Point> joined(CharGrid field, Point tile) {
    return ends(field, tile).filter(next -> ends(field, next).anyMatch(tile::equals));
  }

  private static Stream<Point> ends(CharGrid field, Point tile) {
    return OPENINGS
        .getOrDefault(field.get(tile), "")
        .chars()
        .mapToObj(way -> tile.step(Direction.of((char) way)));
  }

  private static Point enlarged(Point tile) {
    return new Point(2 * tile.x() + 1, 2 * tile.y() + 1);
  }

  private static CharGrid parse(Input input) {
    return CharGrid.of(input.trimmed().lines(), Day10.TILES);
  }
}
