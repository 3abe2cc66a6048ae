package aoc.year2022;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import aoc.years.Budget;
import aoc.years.Tiles;
import com.google.auto.service.AutoService;
import java.util.Arrays;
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
 * <p>With a bit for each tile, all Elves look around and move at once, by shifts of whole sets of
 * {@link Tiles}. The loops are so simple that the JIT gives them vector instructions. Two Elves at
 * a right angle never clash, as each would have seen the other on a diagonal. {@link Day23Plain}
 * uses a set of points.
 */
@AutoService(Day.class)
public final class Day23 extends Day {
  static final int CHECKED_ROUND = 10;
  private static final int WAYS = 4;

  /** Each of these two ways is followed by its opposite. */
  private static final int NORTH = 0;

  private static final int WEST = 2;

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
      budget.spend(grove.elves.length);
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

  /** A rectangle around the Elves. Each array is a set of its {@link Tiles}. */
  private static final class Grove {
    private static final int MARGIN = 8;

    private final Tiles tiles;
    private final long[] elves;

    /** The outermost tiles, which must be empty before a round. */
    private final long[] rim;

    /** The step of each way: north, south, west and east. */
    private final int[] steps;

    /** For each way, the Elves that propose it. */
    private final long[][] proposals;

    /** Scratch sets, since making new ones would take longer than the round. */
    private final long[] one;

    private final long[] other;
    private final long[] both;

    Grove(List<Point> places) {
      IntSummaryStatistics xs = places.stream().mapToInt(Point::x).summaryStatistics();
      IntSummaryStatistics ys = places.stream().mapToInt(Point::y).summaryStatistics();
      int width = xs.getMax() - xs.getMin() + 1;
      tiles = Tiles.atLeast(width + MARGIN, ys.getMax() - ys.getMin() + 1 + 2 * MARGIN);
      Point shift = new Point((tiles.width() - width) / 2 - xs.getMin(), MARGIN - ys.getMin());
      elves = tiles.of(places.stream().map(shift::plus).toList());
      rim = tiles.rim();
      steps = new int[] {-1, 1, -tiles.height(), tiles.height()};
      proposals = new long[WAYS][elves.length];
      one = tiles.none();
      other = tiles.none();
      both = tiles.none();
    }

    List<Point> elves() {
      return tiles.points(elves);
    }

    /** This grove, or a larger one if an Elf has come to its rim. */
    Grove withRoom() {
      long onRim = 0;
      for (int i = 0; i < elves.length; i++) {
        onRim |= elves[i] & rim[i];
      }
      return onRim == 0 ? this : new Grove(elves());
    }

    /** Plays a round, counted from 0, and says whether any Elf moved. */
    boolean play(int round) {
      findBlocked(NORTH, WEST);
      findBlocked(WEST, NORTH);
      choose(
          proposals[round % WAYS],
          proposals[(round + 1) % WAYS],
          proposals[(round + 2) % WAYS],
          proposals[(round + 3) % WAYS]);
      boolean upOrDown = move(NORTH);
      boolean across = move(WEST);
      return upOrDown || across;
    }

    /** Fills the proposals of a way and its opposite with the tiles from which they are blocked. */
    private void findBlocked(int way, int sideways) {
      Tiles.shift(elves, steps[sideways], one);
      Tiles.shift(elves, -steps[sideways], other);
      for (int i = 0; i < both.length; i++) {
        both[i] = one[i] | elves[i] | other[i];
      }
      Tiles.shift(both, -steps[way], proposals[way]);
      Tiles.shift(both, steps[way], proposals[way + 1]);
    }

    /** Turns the four ways' blocked tiles into the Elves for whom each is the first free way. */
    private void choose(long[] first, long[] second, long[] third, long[] fourth) {
      for (int i = 0; i < both.length; i++) {
        both[i] = elves[i] & (first[i] | second[i] | third[i] | fourth[i]);
      }
      takeUnblocked(both, first);
      takeUnblocked(both, second);
      takeUnblocked(both, third);
      takeUnblocked(both, fourth);
    }

    private static void takeUnblocked(long[] undecided, long[] way) {
      for (int i = 0; i < way.length; i++) {
        long going = undecided[i] & ~way[i];
        undecided[i] ^= going;
        way[i] = going;
      }
    }

    /** Moves the Elves that propose a way or its opposite, and says whether there were any. */
    private boolean move(int way) {
      long[] forth = proposals[way];
      long[] back = proposals[way + 1];
      Tiles.shift(forth, steps[way], one);
      Tiles.shift(back, -steps[way], other);
      boolean moves = !Arrays.equals(one, other);
      for (int i = 0; i < both.length; i++) {
        both[i] = one[i] & other[i];
      }
      // All leave, and arrive unless two meet. Those two are then put back.
      flip(forth, back);
      flip(one, other);
      Tiles.shift(both, steps[way], one);
      Tiles.shift(both, -steps[way], other);
      flip(one, other);
      return moves;
    }

    /** Fills or empties the tiles that are in just one of two sets. */
    private void flip(long[] first, long[] second) {
      for (int i = 0; i < elves.length; i++) {
        elves[i] ^= first[i] ^ second[i];
      }
    }
  }
}
