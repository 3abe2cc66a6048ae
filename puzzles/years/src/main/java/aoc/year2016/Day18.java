package aoc.year2016;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 18: Like a Rogue.
 *
 * <p>Techniques: cellular automata, bit tricks.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Write the four rules under each other. Does the middle tile ever matter?</i>
 *
 * <p>It does not: a tile is a trap if the tiles to its upper left and upper right differ. Make each
 * row from the one before, with a safe tile beyond either end. The given row counts as the first.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How many rows do you need to keep?</i>
 *
 * <p>Only the last, and a running count. For more speed, keep a row as the bits of a number: the
 * next row is that number shifted left, XOR the same shifted right, cut to the row's width.
 */
@AutoService(Day.class)
public final class Day18 extends Day {
  static final Parameter ROWS = Parameter.of("rows", 40, "the rows of the room").inPart2(400_000);
  private static final int WIDEST = 10_000;

  @Override
  public List<Example> examples() {
    // The rows are ^.. and .^. and ^.^, and all the rest are safe: 4 traps.
    return List.of(Example.of("^..\n").part1(3 * 40 - 4).part2(3 * 400_000 - 4));
  }

  @Override
  public Object part1(Input input) {
    String first = input.trimmed().line().only(".^");
    if (first.length() > WIDEST) {
      throw new DeclinedException("it takes rows of at most " + WIDEST + " tiles");
    }
    // A word of zeros at the end stands for the wall.
    int words = (first.length() + Long.SIZE - 1) / Long.SIZE;
    long[] traps = new long[words + 1];
    for (int tile = 0; tile < first.length(); tile++) {
      traps[tile / Long.SIZE] |= (first.charAt(tile) == '^' ? 1L : 0L) << (tile % Long.SIZE);
    }
    long lastWordMask = -1L >>> (words * Long.SIZE - first.length());
    long safe = 0;
    for (int rows = input.getInt(ROWS, 1, 100_000_000); rows > 0; rows--) {
      safe += first.length() - advance(traps);
      traps[words - 1] &= lastWordMask;
    }
    return safe;
  }

  @Override
  public Object part2(Input input) {
    return part1(input);
  }

  /** Replaces a row by the next, and gives the number of traps that it had. */
  private static int advance(long[] traps) {
    int count = 0;
    long before = 0;
    for (int i = 0; i < traps.length - 1; i++) {
      long word = traps[i];
      count += Long.bitCount(word);
      traps[i] = ((word << 1) | (before >>> 63)) ^ ((word >>> 1) | (traps[i + 1] << 63));
      before = word;
    }
    return count;
  }
}
