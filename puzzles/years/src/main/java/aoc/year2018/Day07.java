package aoc.year2018;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Day 7: The Sum of Its Parts.
 *
 * <p>Techniques: topological order, simulation.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which steps are not waiting for anything right now?</i>
 *
 * <p>Keep for each step the set of steps that it waits for. Take the alphabetically first one whose
 * set is empty, strike it from all other sets, and look again, since it may have freed an earlier
 * letter. Remember the steps that appear only on one side of the instructions.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>At which moments can anything change?</i>
 *
 * <p>Only when a step is finished. Hand the ready steps to idle workers in alphabetical order, note
 * when each will end, and jump to the earliest of those times. A step frees others when it ends,
 * not when it starts, and several may end together.
 *
 * <h2>The code</h2>
 *
 * <p>Part 1 is the same schedule with a single worker.
 */
@AutoService(Day.class)
public final class Day07 extends Day {
  static final Parameter WORKERS = Parameter.of("workers", 5, "how many work at once in part 2");
  static final Parameter SECONDS =
      Parameter.of("seconds", 60, "what every step takes besides its letter's number");

  private record Schedule(String order, int seconds) {}

  @Override
  public List<Example> examples() {
    // B and D start at once. A follows D, and C follows A: 64 + 61 + 63.
    return List.of(
        Example.of(
"""
Step D must be finished before step A can begin.
Step B must be finished before step C can begin.
Step A must be finished before step C can begin.
""")
            .part1("BDAC")
            .part2(188));
  }

  @Override
  public Object part1(Input input) {
    return schedule(input, 1).order();
  }

  @Override
  public Object part2(Input input) {
    return schedule(input, input.getInt(WORKERS, 1, 1000)).seconds();
  }

  private static Schedule schedule(Input input, int workers) {
    int seconds = input.getInt(SECONDS, 0, 1_000_000);
    Map<Character, Set<Character>> waiting = requirements(input);
    Map<Character, Integer> finishing = new HashMap<>();
    StringBuilder order = new StringBuilder();
    int now = 0;
    while (!waiting.isEmpty() || !finishing.isEmpty()) {
      for (char step : List.copyOf(waiting.keySet())) {
        if (finishing.size() < workers && waiting.remove(step, Set.of())) {
          finishing.put(step, now + seconds + step - 'A' + 1);
          order.append(step);
        }
      }
      if (finishing.isEmpty()) {
        throw new BadInputException("some steps wait for each other in a circle");
      }
      now = Collections.min(finishing.values());
      for (char step : List.copyOf(finishing.keySet())) {
        if (finishing.remove(step, now)) {
          waiting.values().forEach(needs -> needs.remove(step));
        }
      }
    }
    return new Schedule(order.toString(), now);
  }

  private static Map<Character, Set<Character>> requirements(Input input) {
    Map<Character, Set<Character>> needs = new TreeMap<>();
    for (Line line : Require.lines(input)) {
      List<Line> steps = line.fields("Step {} must be finished before step {} can begin.");
      needs.putIfAbsent(step(steps.get(0)), new HashSet<>());
      needs.computeIfAbsent(step(steps.get(1)), step -> new HashSet<>()).add(step(steps.get(0)));
    }
    return needs;
  }

  private static char step(Line name) {
    if (name.only(Require.CAPITALS).length() != 1) {
      throw name.expected("a single letter");
    }
    return name.charAt(0);
  }
}
