package aoc.year2025;

import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Day 10 without algebra. Every set of buttons is tried for the lights. For the counters, the
 * buttons that are pressed an odd number of times must light the odd counters; what then remains is
 * twice a smaller problem of the same kind.
 */
@AutoService(Day.class)
public final class Day10Plain extends Day {
  private static final long NEVER = Integer.MAX_VALUE;

  private final Budget budget =
      new Budget(20_000_000, "the machines have too many ways to be tried");

  @Override
  public Object part1(Input input) {
    long total = 0;
    for (Machine machine : Machine.parseAll(input)) {
      total +=
          setsByPattern(machine).getOrDefault(machine.lights(), List.of()).stream()
              .mapToInt(Integer::bitCount)
              .min()
              .orElseThrow(machine::impossible);
    }
    return total;
  }

  @Override
  public Object part2(Input input) {
    long total = 0;
    for (Machine machine : Machine.parseAll(input)) {
      long presses =
          fewest(
              machine,
              setsByPattern(machine),
              Arrays.stream(machine.joltages()).boxed().toList(),
              new HashMap<>());
      if (presses == NEVER) {
        throw machine.impossible();
      }
      total += presses;
    }
    return total;
  }

  private long fewest(
      Machine machine,
      Map<Integer, List<Integer>> sets,
      List<Integer> joltages,
      Map<List<Integer>, Long> known) {
    if (Collections.min(joltages) < 0) {
      return NEVER;
    }
    if (Collections.max(joltages) == 0) {
      return 0;
    }
    if (!known.containsKey(joltages)) {
      int odd = IntStream.range(0, joltages.size()).map(i -> (joltages.get(i) % 2) << i).sum();
      long fewest = NEVER;
      for (int set : sets.getOrDefault(odd, List.of())) {
        budget.spend(10);
        List<Integer> halved = new ArrayList<>();
        for (int counter = 0; counter < joltages.size(); counter++) {
          int left = joltages.get(counter);
          for (int button = 0; button < machine.buttons().length; button++) {
            left -= ((set >> button) & 1) * machine.effect(button, counter);
          }
          halved.add(left / 2);
        }
        fewest = Math.min(fewest, Integer.bitCount(set) + 2 * fewest(machine, sets, halved, known));
      }
      known.put(joltages, fewest);
    }
    return known.getOrDefault(joltages, NEVER);
  }

  /** Every set of buttons, as a bit mask, under the pattern that it lights. */
  private Map<Integer, List<Integer>> setsByPattern(Machine machine) {
    budget.spend(1L << machine.buttons().length);
    Map<Integer, List<Integer>> sets = new HashMap<>();
    for (int set = 0; set < 1 << machine.buttons().length; set++) {
      int pattern = 0;
      for (int button = 0; button < machine.buttons().length; button++) {
        pattern ^= ((set >> button) & 1) * machine.buttons()[button];
      }
      sets.computeIfAbsent(pattern, key -> new ArrayList<>()).add(set);
    }
    return sets;
  }
}
