package aoc.year2022;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.BitSet;
import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.List;

/**
 * Day 23: Unstable Diffusion.
 *
 * <p>Techniques: cellular automata, bit tricks.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How far can the Elves spread, and what holds them all?</i>
 *
 * <p>Keep them in a set of points, since they leave the map. In each round, first gather a map from
 * each proposed tile to those who propose it, and only then move the ones without a rival. An Elf
 * with no neighbour proposes nothing, and the order of the directions turns once a round, for all
 * alike.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Is there a short cut, or only a quicker round?</i>
 *
 * <p>Just go on, for about a thousand rounds, and count the one in which nobody moves. If that is
 * slow, use a grid with a wide margin in place of the set. Only Elves that come from opposite sides
 * can propose the same tile, so a clash is found by looking two tiles ahead.
 *
 * <h2>The code</h2>
 *
 * <p>With a bit for each tile, 64 Elves look around and move at once, by shifts. Two Elves at a
 * right angle never clash, as each would have seen the other on a diagonal. {@link Day23Plain} uses
 * a set.
 */
@AutoService(Day.class)
public final class Day23 extends Day {
  static final int CHECKED_ROUND = 10;

  @Override
  public List<Example> examples() {
    // The two go north, go south, and then part to the west and the east.
    return List.of(Example.of("....\n.##.\n").part1(2).part2(4));
  }

  @Override
  public Object part1(Input input) {
    Grove grove = new Grove(parse(input));
    for (int round = 0; round < CHECKED_ROUND; round++) {
      grove = grove.withRoom();
      grove.play(round);
    }
    return emptyGround(grove.elves());
  }

  @Override
  public Object part2(Input input) {
    Grove grove = new Grove(parse(input));
    Budget budget = new Budget(100_000_000, "the Elves take too long to spread out");
    int round = 0;
    while (grove.play(round++)) {
      budget.spend(grove.ground.length);
      grove = grove.withRoom();
    }
    return round;
  }

  static List<Point> parse(Input input) {
    List<Point> elves = CharGrid.of(input.trimmed().lines(), ".#").findAll('#');
    if (elves.isEmpty()) {
      throw new BadInputException("expected at least one Elf");
    }
    return elves;
  }

  static long emptyGround(Collection<Point> elves) {
    IntSummaryStatistics xs = elves.stream().mapToInt(Point::x).summaryStatistics();
    IntSummaryStatistics ys = elves.stream().mapToInt(Point::y).summaryStatistics();
    return (xs.getMax() - xs.getMin() + 1L) * (ys.getMax() - ys.getMin() + 1L) - elves.size();
  }

  /**
   * A rectangle of bits around the Elves, row after row. The lowest bit of a word is its westmost.
   */
  private static final class Grove {
    private static final int MARGIN = 12;

    /** The rows at the top and the bottom that must be empty before a round. */
    private static final int RIM = 3;

    private final int wordsPerRow;
    private final long[] ground;

    /** The tiles with an Elf on them or beside them, in the same row. */
    private final long[] nearInRow;

    /** The Elves that propose to go north, south, west and east. */
    private final long[][] proposals;

    Grove(List<Point> elves) {
      IntSummaryStatistics xs = elves.stream().mapToInt(Point::x).summaryStatistics();
      IntSummaryStatistics ys = elves.stream().mapToInt(Point::y).summaryStatistics();
      int width = xs.getMax() - xs.getMin() + 1;
      wordsPerRow = (width + MARGIN) / Long.SIZE + 1;
      ground = new long[wordsPerRow * (ys.getMax() - ys.getMin() + 1 + 2 * MARGIN)];
      nearInRow = new long[ground.length];
      proposals = new long[4][ground.length];
      Point shift =
          new Point((wordsPerRow * Long.SIZE - width) / 2 - xs.getMin(), MARGIN - ys.getMin());
      for (Point elf : elves) {
        Point at = elf.plus(shift);
        ground[at.y() * wordsPerRow + at.x() / Long.SIZE] |= 1L << at.x();
      }
    }

    List<Point> elves() {
      int width = wordsPerRow * Long.SIZE;
      return BitSet.valueOf(ground).stream()
          .mapToObj(bit -> new Point(bit % width, bit / width))
          .toList();
    }

    /** This grove, or a larger one if an Elf has come to its rim. */
    Grove withRoom() {
      long onRim = 0;
      for (int i = 0; i < RIM * wordsPerRow; i++) {
        onRim |= ground[i] | ground[ground.length - 1 - i];
      }
      for (int i = wordsPerRow; i < ground.length; i += wordsPerRow) {
        onRim |= (ground[i] & 1) | (ground[i - 1] >>> 63);
      }
      return onRim == 0 ? this : new Grove(elves());
    }

    /** Plays a round, counted from 0, and says whether any Elf moved. */
    boolean play(int round) {
      for (int i = 1; i < ground.length - 1; i++) {
        nearInRow[i] =
            ground[i]
                | eastwards(ground[i - 1], ground[i], 1)
                | westwards(ground[i], ground[i + 1], 1);
      }
      propose(round);
      return move();
    }

    private void propose(int round) {
      long before = 0;
      long here = nearInColumn(2 * wordsPerRow);
      for (int i = 2 * wordsPerRow; i < ground.length - 2 * wordsPerRow; i++) {
        long after = nearInColumn(i + 1);
        // For now, each of the four holds the tiles from which its way is blocked.
        proposals[0][i] = nearInRow[i - wordsPerRow];
        proposals[1][i] = nearInRow[i + wordsPerRow];
        proposals[2][i] = eastwards(before, here, 1);
        proposals[3][i] = westwards(here, after, 1);
        before = here;
        here = after;
      }
      choose(
          proposals[round % 4],
          proposals[(round + 1) % 4],
          proposals[(round + 2) % 4],
          proposals[(round + 3) % 4]);
    }

    /** Turns the four ways' blocked tiles into the Elves for whom each is the first free way. */
    private void choose(long[] first, long[] second, long[] third, long[] fourth) {
      for (int i = 0; i < ground.length; i++) {
        long a = first[i];
        long b = second[i];
        long c = third[i];
        long d = fourth[i];
        first[i] = ground[i] & ~a & (b | c | d);
        second[i] = ground[i] & a & ~b;
        third[i] = ground[i] & a & b & ~c;
        fourth[i] = ground[i] & a & b & c & ~d;
      }
    }

    private long nearInColumn(int i) {
      return ground[i - wordsPerRow] | ground[i] | ground[i + wordsPerRow];
    }

    private boolean move() {
      long[] north = proposals[0];
      long[] south = proposals[1];
      long[] west = proposals[2];
      long[] east = proposals[3];
      long moved = 0;
      for (int i = 2 * wordsPerRow; i < ground.length - 2 * wordsPerRow; i++) {
        long leaving =
            (north[i] & ~south[i - 2 * wordsPerRow])
                | (south[i] & ~north[i + 2 * wordsPerRow])
                | (west[i] & ~eastwards(east[i - 1], east[i], 2))
                | (east[i] & ~westwards(west[i], west[i + 1], 2));
        long arriving =
            (north[i + wordsPerRow] ^ south[i - wordsPerRow])
                | (westwards(west[i], west[i + 1], 1) ^ eastwards(east[i - 1], east[i], 1));
        ground[i] ^= leaving | arriving;
        moved |= leaving;
      }
      return moved != 0;
    }

    private static long eastwards(long before, long word, int tiles) {
      return (word << tiles) | (before >>> (Long.SIZE - tiles));
    }

    private static long westwards(long word, long after, int tiles) {
      return (word >>> tiles) | (after << (Long.SIZE - tiles));
    }
  }
}
