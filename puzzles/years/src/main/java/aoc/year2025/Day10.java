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
 * <p>Techniques: bit tricks, dynamic programming, linear algebra.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What does a second press of the same button do?</i>
 *
 * <p>It undoes the first, and the order does not matter either. So each button is pressed once or
 * not at all, and a machine has only some thousands of sets of buttons to try. Write the lights and
 * the buttons as bit masks, and a set lights the exclusive or of its buttons.
 *
 * <pre>
 * a = (0,1)     ##.
 * b = (1,2)     .##       a and b light #.#
 * c = (0)       #..       so do a, c and d, with one press more
 * d = (0,1,2)   ###
 * </pre>
 *
 * <p>Take the smallest set that gives the diagram, and mind that light 0 is its leftmost.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Searching press by press is hopeless. Which counters must end up odd, and what does that
 * say about the buttons?</i>
 *
 * <p>This is an integer linear program: each counter is an equation in the numbers of presses. But
 * it can be solved by halving, with no algebra. The buttons that are pressed an odd number of times
 * must, taken as switches, light exactly the odd counters. Try each set of buttons that does, and
 * subtract one press of each. All other presses come in pairs, so halve the counters, and solve
 * that smaller problem in the same way. The cost is the size of the set, plus twice the cost of the
 * rest.
 *
 * <pre>
 * buttons   a = (0,1)   b = (1,2)   c = (0)   d = (0,1,2)
 *
 * counters   set     leaves   halved   presses
 * 4,4,3      a d     2,2,2    1,1,1    2 + 2 * 1 = 4    the best
 *            a b c   2,2,2    1,1,1    3 + 2 * 1 = 5
 * 1,1,1      d       0,0,0    0,0,0    1
 *            b c     0,0,0    0,0,0    2
 * </pre>
 *
 * <p>All zeros cost nothing. A set that takes a counter below zero is out, and counters with no set
 * left are impossible. When all counters are even, the empty set is one choice, but the others that
 * light nothing must be tried too. For each machine, group the sets by what they light just once,
 * with what they add to each counter, and remember the result for each list of counters.
 *
 * <h2>The code</h2>
 *
 * <p>{@link Day10Plain} is the method above, and the one to read first. This engine fills a table
 * for the lights, and solves the counters' equations by Gaussian elimination, in {@link
 * JoltageEquations}. {@link Machine} reads the input.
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

  /** A table holds the fewest presses for every pattern, and takes in one button after another. */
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
