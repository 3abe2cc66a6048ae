package aoc.year2021;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Day 12: Passage Pathing.
 *
 * <p>Techniques: depth-first search, dynamic programming, graphs.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What must a path remember in order to know where it may go next?</i>
 *
 * <p>It must remember its cave and the small caves that it has visited. Write a function of those
 * two that returns 1 at the end, and otherwise adds up its own results for the allowed neighbours.
 * Tunnels run both ways. It ends because real inputs never join two big caves.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How little extra do you need to remember about the second visit?</i>
 *
 * <p>One flag is enough: whether the path has used it. Entering a visited small cave is allowed
 * only while the flag is clear, and sets it; the start is never entered again. Choosing the special
 * cave beforehand would count the paths without a second visit many times.
 *
 * <h2>The code</h2>
 *
 * <p>What is left of a path depends only on its cave, the small caves visited and that flag, so
 * each such situation is counted once. Two big caves side by side would allow endless paths, and
 * are refused.
 */
@AutoService(Day.class)
public final class Day12 extends Day {
  private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

  /** The situations double with every small cave. Real maps have about eight. */
  private static final int MOST_SMALL_CAVES = 16;

  /**
   * @param visited a bit for each small cave
   */
  private record Situation(String cave, int visited, int revisitsLeft) {}

  private record Caves(Map<String, Set<String>> tunnels, List<String> small) {}

  @Override
  public List<Example> examples() {
    // Part 1 has start,X,end and start,X,m,X,end. Part 2 adds the path that sees m twice.
    return List.of(Example.of("start-X\nX-m\nX-end\n").part1(2).part2(3));
  }

  @Override
  public Object part1(Input input) {
    return paths(parse(input), new Situation("start", 0, 0), new HashMap<>());
  }

  @Override
  public Object part2(Input input) {
    return paths(parse(input), new Situation("start", 0, 1), new HashMap<>());
  }

  private static long paths(Caves caves, Situation now, Map<Situation, Long> counted) {
    if (now.cave().equals("end")) {
      return 1;
    }
    Long known = counted.get(now);
    if (known != null) {
      return known;
    }
    long paths = 0;
    for (String next : caves.tunnels().getOrDefault(now.cave(), Set.of())) {
      int bit = isSmall(next) ? 1 << caves.small().indexOf(next) : 0;
      int revisitsLeft = now.revisitsLeft() - ((now.visited() & bit) == 0 ? 0 : 1);
      if (revisitsLeft >= 0 && !next.equals("start")) {
        paths =
            Math.addExact(
                paths,
                paths(caves, new Situation(next, now.visited() | bit, revisitsLeft), counted));
      }
    }
    counted.put(now, paths);
    return paths;
  }

  private static Caves parse(Input input) {
    Map<String, Set<String>> tunnels = new HashMap<>();
    for (Line line : input.trimmed().lines()) {
      List<Line> ends = line.fields("{}-{}");
      String from = ends.get(0).only(LETTERS);
      String to = ends.get(1).only(LETTERS);
      if (!isSmall(from) && !isSmall(to)) {
        throw line.error("a tunnel between two big caves makes the paths endless");
      }
      tunnels.computeIfAbsent(from, cave -> new HashSet<>()).add(to);
      tunnels.computeIfAbsent(to, cave -> new HashSet<>()).add(from);
    }
    if (!tunnels.containsKey("start") || !tunnels.containsKey("end")) {
      throw new BadInputException("expected caves named start and end");
    }
    List<String> small = tunnels.keySet().stream().filter(Day12::isSmall).toList();
    if (small.size() > MOST_SMALL_CAVES) {
      throw new DeclinedException(
          "it counts paths through at most " + MOST_SMALL_CAVES + " small caves");
    }
    return new Caves(tunnels, small);
  }

  private static boolean isSmall(String cave) {
    return Character.isLowerCase(cave.charAt(0));
  }
}
