package aoc.year2025;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;

/**
 * Day 10: Factory.
 *
 * <p>For the lights, a second press undoes the first, so each button is pressed once or not at all.
 * A table holds the fewest presses for every pattern, and takes in one button after another.
 *
 * <p>The counters are a system of linear equations, which {@link JoltageEquations} solves.
 */
@AutoService(Day.class)
public final class Day10 extends Day {
  @Override
  public List<Example> examples() {
    // The first two buttons light the pattern. Three presses of the last and one of the first give
    // the joltages, and no fewer can reach 4.
    return List.of(Example.of("[#.#] (0,1) (1,2) (0) (0,1,2) {4,4,3}\n").part1(2).part2(4));
  }

  @Override
  public Object part1(Input input) {
    return Machine.parseAll(input).stream().mapToLong(Day10::pressesForLights).sum();
  }

  @Override
  public Object part2(Input input) {
    Budget budget = new Budget(30_000_000, "the machines have too many ways to be tried");
    return Machine.parseAll(input).stream()
        .mapToLong(machine -> new JoltageEquations(machine, budget).fewestPresses())
        .sum();
  }

  private static int pressesForLights(Machine machine) {
    int never = machine.buttons().length + 1;
    int[] fewest = new int[1 << machine.joltages().length];
    Arrays.fill(fewest, 1, fewest.length, never);
    for (int button : machine.buttons()) {
      for (int pattern = 0; pattern < fewest.length; pattern++) {
        fewest[pattern] = Math.min(fewest[pattern], fewest[pattern ^ button] + 1);
      }
    }
    if (fewest[machine.lights()] == never) {
      throw machine.impossible();
    }
    return fewest[machine.lights()];
  }
}
