package aoc.year2019;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Counter;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.toolkit.Search;
import aoc.years.Budget;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Day 20: Donut Maze.
 *
 * <p>The maze shrinks to the walking distances between its labelled tiles, and a search over such a
 * tile and a level does the rest.
 *
 * <p>With n labelled tiles, a shortest path goes at most n² levels deep. A deeper one would pass
 * two levels that it enters by the same tile and leaves by the same tile, and the part between them
 * could be cut out. So the search ends even where there is no way.
 */
@AutoService(Day.class)
public final class Day20 extends Day {
  private static final String START = "AA";
  private static final String END = "ZZ";
  private static final int MOST_LABELS = 200;

  /**
   * A labelled tile.
   *
   * @param descent 1 on the inner edge, -1 on the outer
   */
  private record Gate(Point tile, String label, int descent) {}

  /**
   * A walk to a gate, and through it unless it is the end.
   *
   * @param arrival the index of the gate where that leaves you
   */
  private record Hop(int arrival, long steps, int descent) {}

  private record Maze(int start, int end, List<List<Hop>> hops) {}

  private record Place(int gate, int level) {}

  private final Function<Input, Maze> maze = shared(Day20::survey);

  @Override
  public List<Example> examples() {
    // The portal saves seven steps, but leads down a level.
    return List.of(
        Example.of(
"""
   A        \s
   A        \s
  #.####### \s
  #.......# \s
  ###.###.# \s
  ###B  #.# \s
  ###C  #.# \s
  ###   #.# \s
  #######.# \s
  ###.....# \s
  ###.#.### \s
     B Z    \s
     C Z    \s
""")
            .part1(9)
            .part2(16));
  }

  @Override
  public Object part1(Input input) {
    return fewestSteps(maze.apply(input), 0);
  }

  @Override
  public Object part2(Input input) {
    return fewestSteps(maze.apply(input), 1);
  }

  private static long fewestSteps(Maze maze, int levelsPerPortal) {
    int deepest = maze.hops().size() * maze.hops().size();
    Budget budget = new Budget(5_000_000, "the maze has too many levels to search");
    return Search.<Place>cheapest(
            List.of(new Place(maze.start(), 0)),
            (place, move) -> {
              for (Hop hop : maze.hops().get(place.gate())) {
                budget.spend(1);
                int level = place.level() + levelsPerPortal * hop.descent();
                if (level >= 0 && level <= deepest) {
                  move.accept(new Place(hop.arrival(), level), hop.steps());
                }
              }
            })
        .costTo(new Place(maze.end(), 0)::equals)
        .orElseThrow(() -> new BadInputException("no path leads from AA to ZZ"));
  }

  private static Maze survey(Input input) {
    List<Line> rows = input.lines();
    rows.stream()
        .filter(row -> row.length() > 0)
        .forEach(row -> row.only(" .#" + Require.CAPITALS));
    CharGrid map = CharGrid.of(rows);
    List<Gate> gates = gates(map, rows);
    List<String> labels = gates.stream().map(Gate::label).toList();
    if (!labels.contains(START) || !labels.contains(END)) {
      throw new BadInputException("expected tiles labelled AA and ZZ");
    }
    List<List<Hop>> hops = new ArrayList<>();
    for (Gate from : gates) {
      Map<Point, Long> walks =
          Search.breadthFirst(List.of(from.tile()), tile -> open(map, tile)).costs();
      List<Hop> own = new ArrayList<>();
      for (int i = 0; i < gates.size(); i++) {
        Gate to = gates.get(i);
        Long steps = walks.get(to.tile());
        if (steps != null && !to.label().equals(START)) {
          int twin = labels.indexOf(to.label()) + labels.lastIndexOf(to.label()) - i;
          own.add(
              to.label().equals(END)
                  ? new Hop(i, steps, 0)
                  : new Hop(twin, steps + 1, to.descent()));
        }
      }
      hops.add(own);
    }
    return new Maze(labels.indexOf(START), labels.indexOf(END), hops);
  }

  private static List<Point> open(CharGrid map, Point tile) {
    List<Point> open = new ArrayList<>();
    for (Point next : tile.neighbours()) {
      if (map.get(next) == '.') {
        open.add(next);
      }
    }
    return open;
  }

  private static List<Gate> gates(CharGrid map, List<Line> rows) {
    List<Gate> gates = new ArrayList<>();
    for (Point tile : map.findAll('.')) {
      for (Direction way : Direction.ALL) {
        char near = map.get(tile.step(way));
        if (near >= 'A') {
          char far = map.get(tile.step(way, 2));
          if (far < 'A') {
            throw rows.get(tile.y()).slice(tile.x()).error("this tile's label has only one letter");
          }
          gates.add(
              new Gate(
                  tile,
                  way.dx() + way.dy() > 0 ? "" + near + far : "" + far + near,
                  facesOutwards(map, tile, way) ? -1 : 1));
        }
      }
    }
    if (gates.size() > MOST_LABELS) {
      throw new DeclinedException("it handles at most " + MOST_LABELS + " labels");
    }
    Counter<String> uses = Counter.of(gates.stream().map(Gate::label).toList());
    for (Gate gate : gates) {
      int wanted = gate.label().equals(START) || gate.label().equals(END) ? 1 : 2;
      if (uses.get(gate.label()) != wanted) {
        throw rows.get(gate.tile().y())
            .slice(gate.tile().x())
            .error("expected the label " + gate.label() + (wanted == 1 ? " once" : " twice"));
      }
    }
    return gates;
  }

  /** Looking across the hole, one sees the other side of the donut; looking outwards, nothing. */
  private static boolean facesOutwards(CharGrid map, Point tile, Direction way) {
    return Stream.iterate(tile.step(way), map::contains, point -> point.step(way))
        .noneMatch(point -> map.get(point) == '#' || map.get(point) == '.');
  }
}
