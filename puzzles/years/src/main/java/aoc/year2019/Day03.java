package aoc.year2019;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Day 3: Crossed Wires.
 *
 * <p>Techniques: sets, geometry.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Do you need a grid, or only the points that a wire visits?</i>
 *
 * <p>Walk each wire one step at a time, and put its points into a set. The crossings are the points
 * in both sets, apart from the port. A wire that crosses itself then does no harm.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What could you note at each point as the wire passes it?</i>
 *
 * <p>Note the number of steps so far, in a map for each wire, and keep the first number if the wire
 * comes by again. Then take the least sum over the points that are in both maps.
 *
 * <h2>The code</h2>
 *
 * <p>The wires are compared stretch by stretch, not point by point. Two stretches share a point or,
 * if they run along each other, a line. On a line, only its ends and the points nearest to the port
 * can be the best.
 */
@AutoService(Day.class)
public final class Day03 extends Day {
  private static final int MOST_STRETCHES = 2000;

  private record Stretch(Point start, int stepsBefore, int left, int top, int right, int bottom) {
    int stepsTo(Point point) {
      return stepsBefore + start.distance(point);
    }
  }

  private record Crossing(int distance, int steps) {}

  private final Function<Input, List<Crossing>> crossings = shared(Day03::crossings);

  @Override
  public List<Example> examples() {
    // They cross at 5,-2 after 7 + 7 steps, and at 1,-4 after 13 + 21.
    return List.of(Example.of("R5,U4,L5\nU2,R7,U4,L6,D2\n").part1(5).part2(14));
  }

  @Override
  public Object part1(Input input) {
    return crossings.apply(input).stream().mapToInt(Crossing::distance).min();
  }

  @Override
  public Object part2(Input input) {
    return crossings.apply(input).stream().mapToInt(Crossing::steps).min();
  }

  private static List<Crossing> crossings(Input input) {
    List<Line> wires = input.trimmed().lines(2);
    List<Stretch> first = stretches(wires.get(0));
    List<Stretch> second = stretches(wires.get(1));
    List<Crossing> crossings = new ArrayList<>();
    for (Stretch a : first) {
      for (Stretch b : second) {
        if (a.left() <= b.right()
            && b.left() <= a.right()
            && a.top() <= b.bottom()
            && b.top() <= a.bottom()) {
          candidates(a, b)
              .forEach(
                  point ->
                      crossings.add(
                          new Crossing(
                              point.distance(Point.ORIGIN), a.stepsTo(point) + b.stepsTo(point))));
        }
      }
    }
    if (crossings.isEmpty()) {
      throw new BadInputException("the wires do not cross");
    }
    return crossings;
  }

  /** The shared points that are closest to the port, to its neighbours, and to the two ends. */
  private static Stream<Point> candidates(Stretch a, Stretch b) {
    Point low = new Point(Math.max(a.left(), b.left()), Math.max(a.top(), b.top()));
    Point high = new Point(Math.min(a.right(), b.right()), Math.min(a.bottom(), b.bottom()));
    return Stream.concat(Stream.of(low, high, Point.ORIGIN), Point.ORIGIN.neighbours().stream())
        .map(
            point ->
                new Point(
                    Math.max(low.x(), Math.min(point.x(), high.x())),
                    Math.max(low.y(), Math.min(point.y(), high.y()))))
        .filter(point -> !point.equals(Point.ORIGIN))
        .distinct();
  }

  private static List<Stretch> stretches(Line wire) {
    List<Stretch> stretches = new ArrayList<>();
    Point at = Point.ORIGIN;
    int steps = 0;
    for (Line move : wire.split(",")) {
      if (stretches.size() == MOST_STRETCHES) {
        throw new DeclinedException("it follows wires of at most " + MOST_STRETCHES + " stretches");
      }
      Point end =
          at.step(
              Direction.of(move.slice(0, 1).only("UDLR").charAt(0)),
              move.slice(1).toInt(0, 100_000));
      stretches.add(
          new Stretch(
              at,
              steps,
              Math.min(at.x(), end.x()),
              Math.min(at.y(), end.y()),
              Math.max(at.x(), end.x()),
              Math.max(at.y(), end.y())));
      steps += at.distance(end);
      at = end;
    }
    return stretches;
  }
}
