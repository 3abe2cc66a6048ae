package aoc.year2024;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Counter;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Day 1: Historian Hysteria.
 *
 * <p>Techniques: sorting, counting.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What pairs the smallest with the smallest?</i>
 *
 * <p>Read the two columns into two lists, and sort each. Then add up the differences at equal
 * indexes, without their signs.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How often must you go through the right list?</i>
 *
 * <p>Once, to count each of its numbers in a map. Every number on the left, repeats included, then
 * looks up its count, which may be zero.
 */
@AutoService(Day.class)
public final class Day01 extends Day {
  private record Lists(List<Integer> left, List<Integer> right) {}

  @Override
  public List<Example> examples() {
    // Sorted, the pairs are 2-5, 5-5 and 9-7. Only 5 is in both lists, twice on the right.
    return List.of(Example.of("9   5\n2   7\n5   5\n").part1(5).part2(10));
  }

  @Override
  public Object part1(Input input) {
    Lists lists = parse(input);
    Collections.sort(lists.left());
    Collections.sort(lists.right());
    long distance = 0;
    for (int i = 0; i < lists.left().size(); i++) {
      distance += Math.abs(lists.left().get(i) - lists.right().get(i));
    }
    return distance;
  }

  @Override
  public Object part2(Input input) {
    Lists lists = parse(input);
    Counter<Integer> right = Counter.of(lists.right());
    return lists.left().stream().mapToLong(id -> id * right.get(id)).reduce(0, Math::addExact);
  }

  private static Lists parse(Input input) {
    Lists lists = new Lists(new ArrayList<>(), new ArrayList<>());
    for (Line line : input.trimmed().lines()) {
      int[] ids = line.ints("{} {}", 0, Integer.MAX_VALUE);
      lists.left().add(ids[0]);
      lists.right().add(ids[1]);
    }
    return lists;
  }
}
