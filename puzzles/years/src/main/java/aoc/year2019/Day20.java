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
 * <p>Techniques: parsing, breadth-first search, Dijkstra's algorithm.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>The search is the usual one. Which tile does a label belong to, and which way is it
 * read?</i>
 *
 * <p>Look for open tiles that have a letter beside them; the other letter lies one further in the
 * same direction. A label always reads from left to right or from top to bottom, whichever side of
 * the tile it is on. Do not trim the lines, as their spaces keep the columns in place.
 *
 * <pre>
 *                     B     #.#
 * BC..#    #..BC      C      B      all four are BC, and belong
 *                    #.#     C      to the dot that they touch
 * </pre>
 *
 * <p>Pair the tiles that share a label, and make each a further neighbour of the other, one step
 * away. A breadth-first search from the tile at AA to the tile at ZZ does the rest. You never stand
 * on a letter, and those two labels have no twin.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What do you need to know, besides your tile, to tell where you are?</i>
 *
 * <p>The level. Search over pairs of a tile and a level, from AA on level 0 to ZZ on level 0. An
 * inner portal adds 1 to the level. An outer one takes 1 away, and is closed on level 0. A portal
 * is outer if its tile lies in the first or last row or column of the maze itself, without the
 * margin for labels.
 *
 * <pre>
 * walk                    portal      level
 * AA to inner BC          down        1
 * outer BC to ZZ                      1, so ZZ is only a wall
 * outer BC to outer DE    up          0
 * inner DE to ZZ                      0, so this is the way out
 * </pre>
 *
 * <p>The levels have no end, so a depth-first search may never return, and you must not mark a tile
 * as seen for all levels at once. A breadth-first search stops at the exit, within a million states
 * or so. It is quicker still to measure the walks between the labelled tiles once, and to run
 * Dijkstra's algorithm over those.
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
