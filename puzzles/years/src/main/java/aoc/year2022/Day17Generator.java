package aoc.year2022;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Jets in runs of one to four. A short pattern can leave a shaft open down which rocks fall ever
 * deeper, so that the tower's top never repeats. Some thousands of rocks are dropped to rule that
 * out.
 */
@AutoService(Generator.class)
public final class Day17Generator implements Generator {
  /** Each row of a rock as it appears, from the lowest, with the left wall beyond bit 6. */
  private static final List<List<Integer>> ROCKS =
      List.of(
          List.of(0b0011110),
          List.of(0b0001000, 0b0011100, 0b0001000),
          List.of(0b0011100, 0b0000100, 0b0000100),
          List.of(0b0010000, 0b0010000, 0b0010000, 0b0010000),
          List.of(0b0011000, 0b0011000));

  private static final int TRIAL_ROCKS = 4000;
  private static final int DEEPEST_FALL = 50;

  private boolean blowsLeft;
  private int leftInRun;

  @Override
  public String generate(Choices choices) {
    String jets = choices.text(choices.count(20, 10_091), () -> jet(choices));
    choices.assume(fallsAreShallow(jets));
    return jets;
  }

  private char jet(Choices choices) {
    if (leftInRun == 0) {
      blowsLeft = !blowsLeft;
      leftInRun = choices.between(1, 4);
    }
    leftInRun--;
    return blowsLeft ? '<' : '>';
  }

  private static boolean fallsAreShallow(String jets) {
    int[] tower = new int[4 * TRIAL_ROCKS + 8];
    int height = 0;
    int jet = 0;
    for (int i = 0; i < TRIAL_ROCKS; i++) {
      List<Integer> rock = ROCKS.get(i % ROCKS.size());
      int x = 0;
      int y = height + 4;
      do {
        y--;
        int pushed = x + (jets.charAt(jet++ % jets.length()) == '<' ? -1 : 1);
        x = fits(tower, rock, pushed, y) ? pushed : x;
      } while (y > 0 && fits(tower, rock, x, y - 1));
      if (height - y > DEEPEST_FALL) {
        return false;
      }
      for (int row = 0; row < rock.size(); row++) {
        tower[y + row] |= Integer.rotateRight(rock.get(row), x);
      }
      height = Math.max(height, y + rock.size());
    }
    return true;
  }

  private static boolean fits(int[] tower, List<Integer> rock, int x, int y) {
    int walls = ~0b1111111;
    for (int row = 0; row < rock.size(); row++) {
      if ((Integer.rotateRight(rock.get(row), x) & (tower[y + row] | walls)) != 0) {
        return false;
      }
    }
    return true;
  }
}
