package aoc.year2019;

import static java.util.Objects.requireNonNull;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.toolkit.Search;
import com.google.auto.service.AutoService;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Day 15: Oxygen System.
 *
 * <p>Techniques: Intcode, depth-first search, breadth-first search.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How can a single droid try every passage, when it cannot jump?</i>
 *
 * <p>It can step back the way it came. Go to any neighbouring location that is still unknown, and
 * undo the last move when there is none; a wall leaves the droid where it was. That draws a map, on
 * which a breadth-first search, which visits locations in order of distance, gives the fewest
 * moves.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which location gets its oxygen last?</i>
 *
 * <p>The one furthest from the oxygen system does. Map the whole area, without stopping when you
 * find the system, and search breadth first from there. The largest distance is the time, with the
 * system itself at 0.
 *
 * <h2>The code</h2>
 *
 * <p>Both answers come from one search from the oxygen system, so loops and open halls do no harm.
 */
@AutoService(Day.class)
public final class Day15 extends Day {
  private static final int WALL = 0;
  private static final int OXYGEN = 2;
  private static final int MOST_LOCATIONS = 50_000;

  /** The directions, in the order of their commands from 1 up. */
  private static final List<Direction> COMMANDS =
      List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT);

  private record Distances(long toStart, long furthest) {}

  private final Function<Input, Distances> distances = shared(Day15::measure);

  @Override
  public List<Example> examples() {
    // A corridor from x = -1 to 4, with the oxygen system at 3.
    return List.of(
        Example.of(
                "3,61,1008,61,4,62,1008,61,3,63,1002,63,-1,63,1,62,63,64,1006,64,56,1,65,64,"
                    + "64,1008,64,-2,66,1005,66,56,1008,64,5,66,1005,66,56,1001,64,0,65,1008,65,3,"
                    + "66,1001,66,1,66,4,66,1106,0,0,104,0,1106,0,0,0,0,0,0,0,0\n")
            .part1(3)
            .part2(4));
  }

  @Override
  public Object part1(Input input) {
    return distances.apply(input).toStart();
  }

  @Override
  public Object part2(Input input) {
    return distances.apply(input).furthest();
  }

  private static Distances measure(Input input) {
    Map<Point, Integer> area = explore(Intcode.load(input));
    List<Point> systems =
        area.keySet().stream().filter(point -> area.getOrDefault(point, WALL) == OXYGEN).toList();
    if (systems.size() != 1) {
      throw new BadInputException(
          "expected one oxygen system, but the droid finds " + systems.size());
    }
    Map<Point, Long> minutes =
        Search.breadthFirst(
                systems,
                point ->
                    point.neighbours().stream()
                        .filter(next -> area.getOrDefault(next, WALL) != WALL)
                        .toList())
            .costs();
    return new Distances(
        requireNonNull(minutes.get(Point.ORIGIN)), Collections.max(minutes.values()));
  }

  /** The status of every location that the droid can reach or bump into. */
  private static Map<Point, Integer> explore(Intcode droid) {
    Map<Point, Integer> area = new HashMap<>(Map.of(Point.ORIGIN, 1));
    Deque<Direction> wayBack = new ArrayDeque<>();
    Point at = Point.ORIGIN;
    while (area.size() <= MOST_LOCATIONS) {
      Direction way = unexplored(area, at);
      if (way != null) {
        int status = move(droid, way);
        area.put(at.step(way), status);
        if (status != WALL) {
          at = at.step(way);
          wayBack.push(way.opposite());
        }
      } else if (wayBack.isEmpty()) {
        return area;
      } else {
        at = at.step(wayBack.element());
        int status = move(droid, wayBack.pop());
        if (status == WALL) {
          throw new BadInputException("the droid cannot go back the way it came");
        }
        area.put(at, status);
      }
    }
    throw new DeclinedException("it maps at most " + MOST_LOCATIONS + " locations");
  }

  private static @Nullable Direction unexplored(Map<Point, Integer> area, Point at) {
    for (Direction way : COMMANDS) {
      if (!area.containsKey(at.step(way))) {
        return way;
      }
    }
    return null;
  }

  private static int move(Intcode droid, Direction way) {
    return droid.send(COMMANDS.indexOf(way) + 1).read("a status", WALL, OXYGEN);
  }
}
