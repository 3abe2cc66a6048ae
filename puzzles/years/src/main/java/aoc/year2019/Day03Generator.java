package aoc.year2019;

import aoc.toolkit.Choices;
import aoc.toolkit.Direction;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * Two wires that leave the port in opposite directions, and turn left or right after every stretch.
 * The second is drawn again until it meets the first somewhere other than at the port.
 */
@AutoService(Generator.class)
public final class Day03Generator implements Generator {
  private static final int LONGEST_STRETCH = 999;

  private record Stretch(Point start, Direction way, int length) {
    Point end() {
      return start.step(way, length);
    }

    boolean meets(Stretch other) {
      return overlap(start.x(), end().x(), other.start.x(), other.end().x())
          && overlap(start.y(), end().y(), other.start.y(), other.end().y());
    }

    boolean passesThePort() {
      return start.distance(Point.ORIGIN) + end().distance(Point.ORIGIN) == length;
    }

    @Override
    public String toString() {
      return way.name().substring(0, 1) + length;
    }
  }

  @Override
  public String generate(Choices choices) {
    int longest = Math.min(LONGEST_STRETCH, choices.side(5, LONGEST_STRETCH));
    int turns = Math.min(1999, choices.count(3, 300)); // The bundled solver follows no more.
    Direction way = choices.pick(List.of(Direction.RIGHT, Direction.LEFT));
    List<Stretch> first = wire(choices, way, turns, longest);
    List<Stretch> second =
        choices.until(
            () -> wire(choices, way.opposite(), turns, longest),
            wire ->
                wire.stream().skip(1).anyMatch(stretch -> first.stream().anyMatch(stretch::meets)));
    return Layouts.joined(",", first) + "\n" + Layouts.joined(",", second);
  }

  private static List<Stretch> wire(Choices choices, Direction way, int turns, int longest) {
    List<Stretch> wire = new ArrayList<>();
    wire.add(new Stretch(Point.ORIGIN, way, choices.between(longest * 9 / 10, longest)));
    choices.list(
        turns,
        () ->
            wire.add(
                choices.until(
                    () -> after(choices, wire.get(wire.size() - 1), longest),
                    next -> !next.passesThePort())));
    return wire;
  }

  private static Stretch after(Choices choices, Stretch last, int longest) {
    Direction way = choices.chance(0.5) ? last.way().turnLeft() : last.way().turnRight();
    return new Stretch(last.end(), way, choices.tricky(1, longest));
  }

  private static boolean overlap(int from, int to, int otherFrom, int otherTo) {
    return Math.min(from, to) <= Math.max(otherFrom, otherTo)
        && Math.min(otherFrom, otherTo) <= Math.max(from, to);
  }
}
