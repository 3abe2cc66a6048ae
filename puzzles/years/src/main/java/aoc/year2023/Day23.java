package aoc.year2023;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 23: A Long Walk.
 *
 * <p>Techniques: graphs, backtracking, dynamic programming.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>On how many tiles of the map do you really have a choice?</i>
 *
 * <p>Only on the junctions, the tiles with three or four open neighbours, and there are under 40.
 * Count the start and the goal among them. From each, follow every corridor to the next junction,
 * and note its steps. Give a corridor up at a dead end, or where it would leave a slope the wrong
 * way:
 *
 * <pre>{@code
 * #S#####      S to A    1
 * #A..<.#      A to B    2
 * #v###.#      B to G    1
 * #B....#      B to A   10, the long way round
 * #G#####      A to S    1
 * }</pre>
 *
 * <p>No shortest-path method finds a longest path, so try every hike on this small graph, by
 * backtracking. Mark a junction when you enter it, try each corridor to one that is not marked, and
 * take the mark off when you return. A hike that gets stuck must count as impossible, and not as 0
 * more steps. Here the only hike is S A B G, of 4 steps.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>There are now far more hikes. How little work can one decision at a junction be?</i>
 *
 * <p>If you still walk tile by tile, boil the map down to its junctions first, as in part 1. Every
 * corridor now goes both ways, and above, the hike takes the long one: 12 steps. Two corridors can
 * join the same two junctions, so do not let one overwrite the other.
 *
 * <p>The same backtracking then enters a junction some tens of millions of times. Number the
 * junctions, and keep the marks in an array or in the bits of a long; then it takes about a second.
 * Remembering the best result by junction alone is wrong, since that depends on the marks. One cut
 * is safe: at the junction next to the goal, go to the goal, or you would shut yourself out.
 *
 * <h2>The code</h2>
 *
 * <p>{@link Trails} finds the junctions, and tries every hike, which is all that {@link Day23Plain}
 * does. For part 2, {@link TrailSweep} is about 300 times as fast, by dynamic programming. It
 * assumes no layout, and where it runs out of room, every hike is tried after all.
 */
@AutoService(Day.class)
public final class Day23 extends Day {
  private static final long MOST_VISITS = 20_000_000;

  @Override
  public List<Example> examples() {
    // The slope on the right bars the long way round, until it is dry.
    return List.of(Example.of("#.#####\n#...<.#\n#v###.#\n#.....#\n#.#####\n").part1(4).part2(12));
  }

  @Override
  public Object part1(Input input) {
    return Trails.icy(input).longestOfAllHikes(MOST_VISITS);
  }

  @Override
  public Object part2(Input input) {
    Trails trails = Trails.dry(input);
    return TrailSweep.longestHike(trails).orElseGet(() -> trails.longestOfAllHikes(MOST_VISITS));
  }
}
