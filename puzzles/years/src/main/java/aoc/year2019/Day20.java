package aoc.year2019;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.Search;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Function;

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
 *
 * <h2>The code</h2>
 *
 * <p>{@link Donut} shrinks the maze to the walks between its labelled tiles, and both parts search
 * those.
 *
 * <p>With n labelled tiles, a shortest path goes at most n² levels deep. A deeper one would pass
 * two levels that it enters by the same tile and leaves by the same tile, and the part between them
 * could be cut out. So the search ends even where there is no way.
 */
@AutoService(Day.class)
public final class Day20 extends Day {
  private record Place(int level, int gate) {}

  private final Function<Input, Donut> maze = shared(Donut::parse);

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

  /** A flat maze is one whose portals change the level by 0. */
  private static long fewestSteps(Donut maze, int levelsPerPortal) {
    int deepest = maze.hops().size() * maze.hops().size();
    Budget budget = new Budget(5_000_000, "the maze has too many levels to search");
    return Search.<Place>cheapest(
            List.of(new Place(0, maze.start())),
            (place, move) -> {
              for (Donut.Hop hop : maze.hops().get(place.gate())) {
                budget.spend(1);
                int level = place.level() + levelsPerPortal * hop.descent();
                if (level >= 0 && level <= deepest) {
                  move.accept(new Place(level, hop.arrival()), hop.steps());
                }
              }
            })
        .costTo(new Place(0, maze.end())::equals)
        .orElseThrow(() -> new BadInputException("no path leads from AA to ZZ"));
  }
}
