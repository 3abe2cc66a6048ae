package aoc.year2023;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;

/**
 * Day 11: Cosmic Expansion.
 *
 * <p>Techniques: geometry, counting.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Do you need a search, or even the larger image?</i>
 *
 * <p>Neither. Nothing is in the way, so a distance is the difference in x plus that in y. Move each
 * galaxy right by the number of empty columns before it, and down by the empty rows above it. Count
 * each pair once.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>If one row becomes n rows, how many were added?</i>
 *
 * <p>It is n - 1. So move each galaxy by that much for every empty row or column before it, and sum
 * in 64 bits.
 *
 * <h2>The code</h2>
 *
 * <p>The two axes add up separately. With a galaxies before a gap and b after it, a * b of the
 * paths cross that gap, so no pair needs to be looked at.
 */
@AutoService(Day.class)
public final class Day11 extends Day {
  static final Parameter EXPANSION =
      Parameter.of("expansion", 2, "how many rows or columns an empty one becomes")
          .inPart2(1_000_000);

  @Override
  public List<Example> examples() {
    // The distances are 2, 2 and 4. They cross the empty row or column four times in all.
    return List.of(Example.of("#.#\n...\n..#\n").part1(8 + 4).part2(8 + 4 * 999_999));
  }

  @Override
  public Object part1(Input input) {
    return distances(input);
  }

  @Override
  public Object part2(Input input) {
    return distances(input);
  }

  private static long distances(Input input) {
    CharGrid image = CharGrid.of(input.trimmed().lines(), ".#");
    int[] inColumn = new int[image.width()];
    int[] inRow = new int[image.height()];
    for (Point galaxy : image.findAll('#')) {
      inColumn[galaxy.x()]++;
      inRow[galaxy.y()]++;
    }
    int expansion = input.getInt(EXPANSION, 0, Integer.MAX_VALUE);
    return Math.addExact(along(inColumn, expansion), along(inRow, expansion));
  }

  private static long along(int[] galaxies, int expansion) {
    long before = 0;
    long after = Arrays.stream(galaxies).sum();
    long sum = 0;
    for (int count : galaxies) {
      before += count;
      after -= count;
      sum = Math.addExact(sum, Math.multiplyExact(before * after, count == 0 ? expansion : 1));
    }
    return sum;
  }
}
