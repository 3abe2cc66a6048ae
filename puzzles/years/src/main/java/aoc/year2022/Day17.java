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
 * <p>The tower comes to repeat itself, and that is proved rather than guessed. Take two moments
 * with the same next rock and the same next jet. Suppose that the rocks between them touched only
 * the top d rows of the first tower, and the second tower has the same top d rows. Then the same
 * rocks fall in the same way again, leave the same top again, and so on for ever.
 *
 * <p>The first moment is moved up whenever the number of rocks has doubled, so any cycle is met.
 * Jets that let rocks fall ever deeper have no such cycle, and a large number of rocks is then
 * declined.
 */
@AutoService(Day.class)
public final class Day17 extends Day {
  static final Parameter ROCKS =
      Parameter.of("rocks", 2022, "how many rocks fall").inPart2(1_000_000_000_000L);

  /** A byte for each row, the lowest row last. Bit 6 is at the left wall. */
  private static final int[] SHAPES = {0x1e, 0x08_1c_08, 0x04_04_1c, 0x10_10_10_10, 0x18_18};

  private static final int LEFT_WALL = 0x40_40_40_40;
  private static final int RIGHT_WALL = 0x01_01_01_01;
  private static final byte FLOOR = 0x7f;
  private static final long MOST_FALLING_STEPS = 10_000_000;

  private record Moment(int rocks, int jet, int height, byte[] rows) {}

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

    Moment mark() {
      lowestTouched = height;
      return new Moment(rocks, jet, height, Arrays.copyOf(rows, height + 1));
    }

    boolean repeats(Moment earlier) {
      int growth = height - earlier.height();
      return jet == earlier.jet()
          && (rocks - earlier.rocks()) % SHAPES.length == 0
          && Arrays.equals(
              earlier.rows(),
              lowestTouched,
              earlier.height() + 1,
              rows,
              lowestTouched + growth,
              height + 1);
    }

    void drop() {
      if (rows.length < height + 8) {
        rows = Arrays.copyOf(rows, 2 * (height + 8));
      }
      int rock = SHAPES[rocks++ % SHAPES.length];
      int y = height + 4;
      // The four rows from y upwards, laid out like a rock.
      int around = 0;
      do {
        rock = pushed(rock, around);
        around = (around << Byte.SIZE) | rows[--y];
      } while ((rock & around) == 0);
      lowestTouched = Math.min(lowestTouched, y);
      fallingSteps += height + 4 - y;
      if (fallingSteps > MOST_FALLING_STEPS) {
        throw new DeclinedException(
            "it needs a tower whose top repeats, and found no repeat in " + rocks + " rocks");
      }
      for (; rock != 0; rock >>>= Byte.SIZE) {
        rows[++y] |= (byte) rock;
      }
      height = Math.max(height, y);
    }

    private int pushed(int rock, int around) {
      boolean left = jets.charAt(jet) == '<';
      jet = jet + 1 == jets.length() ? 0 : jet + 1;
      int moved = left ? rock << 1 : rock >>> 1;
      return (rock & (left ? LEFT_WALL : RIGHT_WALL)) == 0 && (moved & around) == 0 ? moved : rock;
    }
  }
}
