package aoc.year2018;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Cycles;
import aoc.toolkit.Day;
import aoc.years.Budget;
import aoc.years.Neighbours;
import aoc.years.Tiles;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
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
 * <p>{@link Cycles} does the skipping. Each kind of acre is a set of {@link Tiles}, so one
 * operation works on 64 acres, both to count {@link Neighbours} and to apply the rules. {@link
 * Day18Plain} takes one acre at a time.
 */
@AutoService(Day.class)
public final class Day18 extends Day {
  static final Parameter MINUTES =
      Parameter.of("minutes", 10, "how long the magic works").inPart2(1_000_000_000);

  /** The three kinds of acres, compared by their contents. The first follows from the others. */
  private record Landscape(long[] open, long[] trees, long[] yards) {
    Landscape next(Neighbours nearTrees, Neighbours nearYards) {
      nearTrees.count(trees);
      nearYards.count(yards);
      Landscape next = new Landscape(open.clone(), trees.clone(), yards.clone());
      for (int i = 0; i < open.length; i++) {
        long grown = open[i] & nearTrees.atLeast(3, i);
        long felled = trees[i] & nearYards.atLeast(3, i);
        long closed = yards[i] & ~(nearTrees.atLeast(1, i) & nearYards.atLeast(1, i));
        next.open[i] ^= grown | closed;
        next.trees[i] ^= felled | grown;
        next.yards[i] ^= closed | felled;
      }
      return next;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Landscape that
          && Arrays.equals(trees, that.trees)
          && Arrays.equals(yards, that.yards);
    }

    @Override
    public int hashCode() {
      return 31 * Arrays.hashCode(trees) + Arrays.hashCode(yards);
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
    CharGrid scan = parse(input);
    Tiles tiles = Tiles.around(scan);
    Landscape start =
        new Landscape(
            tiles.ofCells(scan.findAll('.')),
            tiles.ofCells(scan.findAll('|')),
            tiles.ofCells(scan.findAll('#')));
    Neighbours nearTrees = new Neighbours(tiles);
    Neighbours nearYards = new Neighbours(tiles);
    Budget budget = budget();
    Landscape end =
        Cycles.after(
            minutes(input),
            start,
            now -> {
              budget.spend((long) tiles.width() * tiles.height() / 2 + 100);
              return now.next(nearTrees, nearYards);
            });
    return (long) Tiles.count(end.trees()) * Tiles.count(end.yards());
  }

  /** It counts the bytes of the landscapes that are remembered, roughly. */
  static Budget budget() {
    return new Budget(100_000_000, "the landscape does not repeat itself in time");
  }

  static int minutes(Input input) {
    return input.getInt(MINUTES, 0, Integer.MAX_VALUE);
  }

  static CharGrid parse(Input input) {
    return CharGrid.of(input.trimmed().lines(), ".|#");
  }
}
