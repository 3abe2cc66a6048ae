package aoc.year2018;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Cycles;
import aoc.toolkit.Day;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Day 18: Settlers of The North Pole.
 *
 * <p>Techniques: cellular automata, cycle detection.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Does an acre see its neighbours as they were, or as they have just become?</i>
 *
 * <p>It sees them as they were, so write each minute into a new grid. Count the trees and the
 * lumberyards among the eight neighbours, leaving out the acre itself and whatever lies beyond the
 * edge.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What follows once the whole landscape looks as it did before?</i>
 *
 * <p>From then on it repeats for ever, and real inputs get there within a thousand minutes or so.
 * Remember the minute at which you saw each landscape; the first repeat gives the period, and only
 * the remaining minutes modulo the period need to be run. Compare whole landscapes, since different
 * ones can have the same resource value.
 *
 * <h2>The code</h2>
 *
 * <p>{@link Cycles} does the skipping. Trees are stored as 1 and lumberyards as 16, so one sum over
 * a block of three by three acres counts both, each in a hexadecimal digit of its own. A table then
 * gives the middle acre's future.
 */
@AutoService(Day.class)
public final class Day18 extends Day {
  static final Parameter MINUTES =
      Parameter.of("minutes", 10, "how long the magic works").inPart2(1_000_000_000);
  private static final byte OPEN = 0;
  private static final byte TREES = 1;
  private static final byte YARD = 16;

  /** More than any block's sum. */
  private static final int SUMS = 256;

  /** The acres row by row, compared by their contents. */
  private record Landscape(byte[] acres) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Landscape that && Arrays.equals(acres, that.acres);
    }

    @Override
    public int hashCode() {
      return Arrays.hashCode(acres);
    }
  }

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of("|.#|..\n||.#.|\n.#||#.\n#..|.|\n|#.|#.\n..||.#\n").with(MINUTES, 3).part1(240),
        // Four acres that keep each other as they are.
        Example.of("#|\n#|\n").part2(4));
  }

  @Override
  public Object part1(Input input) {
    return resourceValue(input);
  }

  @Override
  public Object part2(Input input) {
    return resourceValue(input);
  }

  private static long resourceValue(Input input) {
    CharGrid scan = CharGrid.of(input.trimmed().lines(), ".|#");
    // A margin of open ground, which never changes, saves the checks for edges.
    int width = scan.width() + 2;
    byte[] start = new byte[width * (scan.height() + 2)];
    scan.findAll('|').forEach(acre -> start[(acre.y() + 1) * width + acre.x() + 1] = TREES);
    scan.findAll('#').forEach(acre -> start[(acre.y() + 1) * width + acre.x() + 1] = YARD);
    byte[] futures = futures();
    Budget budget = new Budget(100_000_000, "the landscape does not repeat itself in time");

    byte[] end =
        Cycles.after(
                input.getInt(MINUTES, 0, Integer.MAX_VALUE),
                new Landscape(start),
                now -> {
                  budget.spend(start.length + 100);
                  return new Landscape(next(now.acres(), width, futures));
                })
            .acres();
    return count(end, TREES) * count(end, YARD);
  }

  private static byte[] next(byte[] acres, int width, byte[] futures) {
    byte[] next = new byte[acres.length];
    for (int row = width; row < acres.length - width; row += width) {
      int left = 0;
      int middle = column(acres, row + 1, width);
      for (int at = row + 1; at < row + width - 1; at++) {
        int right = column(acres, at + 1, width);
        next[at] = futures[acres[at] * SUMS + left + middle + right];
        left = middle;
        middle = right;
      }
    }
    return next;
  }

  private static int column(byte[] acres, int middle, int width) {
    return acres[middle - width] + acres[middle] + acres[middle + width];
  }

  /**
   * What each kind of acre becomes, for each sum of its block. The sum includes the acre itself.
   */
  private static byte[] futures() {
    byte[] futures = new byte[(YARD + 1) * SUMS];
    for (int sum = 0; sum < SUMS; sum++) {
      int trees = sum % YARD;
      int yards = sum / YARD;
      futures[OPEN * SUMS + sum] = trees >= 3 ? TREES : OPEN;
      futures[TREES * SUMS + sum] = yards >= 3 ? YARD : TREES;
      futures[YARD * SUMS + sum] = yards >= 2 && trees >= 1 ? YARD : OPEN;
    }
    return futures;
  }

  private static long count(byte[] acres, byte kind) {
    return IntStream.range(0, acres.length).filter(i -> acres[i] == kind).count();
  }
}
