package aoc.year2024;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Day 25: Code Chronicle.
 *
 * <p>Techniques: bit tricks.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Do you need the heights at all?</i>
 *
 * <p>A key fits a lock if no cell is filled in both. Tell locks from keys by the top row, and try
 * every pair. A schematic's 35 cells can be the bits of one number, and the test is then a single
 * AND.
 */
@AutoService(Day.class)
public final class Day25 extends Day {
  private static final int COLUMNS = 5;
  private static final int ROWS = 7;

  @Override
  public List<Example> examples() {
    // The lock has one pin of 3 in the middle. The first key is 2 high there, and the second 3.
    return List.of(
        Example.of(
"""
#####
..#..
..#..
..#..
.....
.....
.....

.....
#....
#....
#....
#.#..
#.#.#
#####

.....
.....
.....
..#..
..#..
..#..
#####
""")
            .part1(1));
  }

  @Override
  public Object part1(Input input) {
    LongStream.Builder locks = LongStream.builder();
    LongStream.Builder keys = LongStream.builder();
    for (List<Line> rows : input.trimmed().paragraphs()) {
      long cells = cells(rows);
      String ends = rows.get(0).text() + rows.get(ROWS - 1).text();
      switch (ends) {
        case "#####....." -> locks.add(cells);
        case ".....#####" -> keys.add(cells);
        default ->
            throw rows.get(0).error("expected a lock or a key, with one end full and one empty");
      }
    }
    long[] allKeys = keys.build().toArray();
    return locks.build().map(lock -> fitting(lock, allKeys)).sum();
  }

  private static int fitting(long lock, long[] keys) {
    int fitting = 0;
    for (long key : keys) {
      fitting += (lock & key) == 0 ? 1 : 0;
    }
    return fitting;
  }

  private static long cells(List<Line> rows) {
    long cells = 0;
    for (Line row : rows) {
      if (row.only("#.").length() != COLUMNS || rows.size() != ROWS) {
        throw row.error("expected a schematic of " + ROWS + " rows and " + COLUMNS + " columns");
      }
      for (int x = 0; x < COLUMNS; x++) {
        cells = 2 * cells + (row.charAt(x) == '#' ? 1 : 0);
      }
    }
    return cells;
  }
}
