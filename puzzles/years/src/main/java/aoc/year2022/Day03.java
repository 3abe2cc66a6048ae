package aoc.year2022;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 3: Rucksack Reorganization.
 *
 * <p>Techniques: sets, bit tricks.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which operation on two sets leaves what they share?</i>
 *
 * <p>Make a set of each half of a line, and intersect the two. An item may occur several times in a
 * half, but counts once. Its priority is its place in a text of all the small letters and then all
 * the capitals, counted from 1.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Does an intersection care how many sets there are?</i>
 *
 * <p>Take the lines three at a time, whole, and intersect their three sets.
 *
 * <h2>The code</h2>
 *
 * <p>A set of items fits one long, with each item at the bit of its priority. What several sets
 * share is then their AND.
 */
@AutoService(Day.class)
public final class Day03 extends Day {
  private static final String ITEMS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final int GROUP = 3;

  @Override
  public List<Example> examples() {
    // The misplaced items are a, d and A, and the badge is z.
    return List.of(Example.of("azba\ncdzd\nAzeAfg\n").part1(1 + 4 + 27).part2(26));
  }

  @Override
  public Object part1(Input input) {
    long sum = 0;
    for (Line rucksack : input.trimmed().lines()) {
      int half = rucksack.only(ITEMS).length() / 2;
      if (rucksack.length() % 2 != 0) {
        throw rucksack.expected("an even number of items");
      }
      sum += commonItem(List.of(rucksack.slice(0, half), rucksack.slice(half)));
    }
    return sum;
  }

  @Override
  public Object part2(Input input) {
    List<Line> rucksacks = input.trimmed().lines();
    long sum = 0;
    for (int first = 0; first < rucksacks.size(); first += GROUP) {
      if (first + GROUP > rucksacks.size()) {
        throw rucksacks.get(first).error("this group has fewer than three Elves");
      }
      sum += commonItem(rucksacks.subList(first, first + GROUP));
    }
    return sum;
  }

  private static int commonItem(List<Line> lists) {
    long common = -1;
    for (Line list : lists) {
      long items = 0;
      for (char item : list.only(ITEMS).toCharArray()) {
        items |= 1L << (ITEMS.indexOf(item) + 1);
      }
      common &= items;
    }
    if (Long.bitCount(common) != 1) {
      throw lists
          .get(0)
          .error("expected one item type in common, but found " + Long.bitCount(common));
    }
    return Long.numberOfTrailingZeros(common);
  }
}
