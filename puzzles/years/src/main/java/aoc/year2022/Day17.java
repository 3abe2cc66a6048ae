package aoc.year2022;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;

/**
 * Day 17: Pyroclastic Flow.
 *
 * <p>Techniques: simulation, cycle detection, bit tricks.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Pushing and falling both ask the same question about a rock. Which?</i>
 *
 * <p>Whether it fits at a place: between the walls, above the floor, and on no filled cell. Keep
 * the filled cells in a set, with y growing upwards from 0, and each shape as offsets from the
 * bottom left corner of its box. That corner starts at x = 2, y = height + 3. Push the rock if it
 * fits there, then lower it if it fits there; when it cannot be lowered, fill its cells. With the
 * jets {@code <<><>>><>}:
 *
 * <pre>{@code
 *           jets         x after each
 * rock a    < < > <      1 0 1 0           |.....b.|
 * rock b    > > > < >    3 4 4 3 4         |....bbb|
 *                                          |aaaa.b.|     height 3
 * }</pre>
 *
 * <p>A push that fails still uses up its jet, and the next rock goes on with the next jet. A rock
 * can stop below the top, so the height is the greater of the old one and the rock's top. It can
 * also slide under an overhang, so the heights of the columns are not enough. Mind that the input's
 * line break is no jet, and that the L is not upside down.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What decides how the next rock falls? Can all of that be the same twice?</i>
 *
 * <p>The next shape, the place in the jets, and the top of the tower. After each rock, look those
 * three up in a map, which keeps the number of rocks and the height at which they were first seen.
 * For real inputs, the top 100 rows are plenty. Once they come round again, all that lay between
 * repeats for ever. With the jets above:
 *
 * <pre>{@code
 * after 72 rocks    height 112
 * after 77 rocks    height 120    the same three again: every 5 rocks add 8
 *
 * 1000 rocks = 77 + 184 cycles + 3 rocks, which add 4:   120 + 184*8 + 4 = 1596
 * }</pre>
 *
 * <p>Skip as many whole cycles as fit, drop the remaining rocks for real, and add the skipped
 * height at the end, in 64 bits. The cycle does not begin with the first rock. Shape and jet alone
 * are too little: they can repeat early, over another surface.
 *
 * <h2>The code</h2>
 *
 * <p>It proves the cycle, and guesses no number of rows. Take two moments with the same next shape
 * and jet. Suppose that the rocks between them touched only the top d rows of the first tower, and
 * that the second has the same top d rows. Then the same rocks fall in the same way again, and
 * leave the same top again.
 *
 * <p>Only one earlier moment is kept, and it is renewed whenever the number of rocks has doubled,
 * so any cycle is met (Brent's algorithm). Jets that let rocks fall ever deeper have no such cycle,
 * and a large number of rocks is then declined.
 *
 * <p>A row is seven bits, and a rock is four rows in an int. So a push is a shift, and a collision
 * is one AND. That is about three times as fast as a list of points on a grid.
 */
@AutoService(Day.class)
public final class Day17 extends Day {
  static final Parameter ROCKS =
      Parameter.of("rocks", 2022, "how many rocks fall").inPart2(1_000_000_000_000L);

  /** A byte for each row, the lowest row last. So 0x1e, or 0011110, is {@code ..####.}. */
  private static final int[] SHAPES = {0x1e, 0x08_1c_08, 0x04_04_1c, 0x10_10_10_10, 0x18_18};

  private static final int LEFT_COLUMN = 0x40_40_40_40;
  private static final int RIGHT_COLUMN = 0x01_01_01_01;
  private static final byte FLOOR = 0x7f;
  private static final int GAP = 3;
  private static final int TALLEST_ROCK = 4;
  private static final long MOST_FALLING_STEPS = 10_000_000;

  @Override
  public List<Example> examples() {
    return List.of(Example.of("<<><>>><>\n").part1(3_232).part2(1_599_999_999_996L));
  }

  @Override
  public Object part1(Input input) {
    return height(input);
  }

  @Override
  public Object part2(Input input) {
    return height(input);
  }

  private static long height(Input input) {
    Chamber chamber = new Chamber(input.trimmed().line().only("<>"));
    long rocks = input.getLong(ROCKS, 0, Long.MAX_VALUE / 4);
    long skippedHeight = 0;
    Moment earlier = chamber.mark();
    while (chamber.rocks < rocks) {
      chamber.drop();
      if (chamber.repeats(earlier)) {
        int period = chamber.rocks - earlier.rocks();
        long cycles = (rocks - chamber.rocks) / period;
        rocks -= cycles * period;
        skippedHeight += cycles * (chamber.height - earlier.height());
      } else if (chamber.rocks >= 2 * earlier.rocks()) {
        earlier = chamber.mark();
      }
    }
    return skippedHeight + chamber.height;
  }

  /** The chamber as it was after so many rocks. */
  private record Moment(int rocks, int jet, int height, byte[] rows) {}

  private static final class Chamber {
    private final String jets;

    /** Row 0 is the floor. */
    private byte[] rows = {FLOOR};

    private int height;
    private int rocks;
    private int jet;
    private long fallingSteps;

    /** The lowest row that a rock has touched since the last mark. */
    private int lowestTouched;

    Chamber(String jets) {
      this.jets = jets;
    }

    void drop() {
      makeRoom();
      int rock = SHAPES[rocks++ % SHAPES.length];
      int start = height + GAP + 1;
      int y = start;
      // The four rows of the tower from y upwards, laid out like a rock.
      int tower = 0;
      do {
        rock = pushed(rock, tower);
        y--;
        tower = (tower << Byte.SIZE) | rows[y];
      } while ((rock & tower) == 0);
      // The rock has sunk into something at y, so it rests one row higher.
      settle(rock, y + 1);
      lowestTouched = Math.min(lowestTouched, y);
      countFall(start - y);
    }

    private int pushed(int rock, int tower) {
      boolean left = jets.charAt(jet) == '<';
      jet = jet + 1 == jets.length() ? 0 : jet + 1;
      boolean atWall = (rock & (left ? LEFT_COLUMN : RIGHT_COLUMN)) != 0;
      int moved = left ? rock << 1 : rock >>> 1;
      return atWall || (moved & tower) != 0 ? rock : moved;
    }

    private void settle(int rock, int bottom) {
      int y = bottom;
      for (int rest = rock; rest != 0; rest >>>= Byte.SIZE) {
        rows[y++] |= (byte) rest;
      }
      height = Math.max(height, y - 1);
    }

    /** Notes this moment, and begins to watch how deep the rocks get from here on. */
    Moment mark() {
      lowestTouched = height;
      return new Moment(rocks, jet, height, Arrays.copyOf(rows, height + 1));
    }

    /** Whether all that has happened since the last mark must now happen again. */
    boolean repeats(Moment mark) {
      int growth = height - mark.height();
      return jet == mark.jet()
          && (rocks - mark.rocks()) % SHAPES.length == 0
          && Arrays.equals(
              mark.rows(),
              lowestTouched,
              mark.height() + 1,
              rows,
              lowestTouched + growth,
              height + 1);
    }

    private void makeRoom() {
      int needed = height + GAP + TALLEST_ROCK + 1;
      if (rows.length < needed) {
        rows = Arrays.copyOf(rows, 2 * needed);
      }
    }

    private void countFall(int steps) {
      fallingSteps += steps;
      if (fallingSteps > MOST_FALLING_STEPS) {
        throw new DeclinedException(
            "it needs a tower whose top repeats, and found no repeat in " + rocks + " rocks");
      }
    }
  }
}
