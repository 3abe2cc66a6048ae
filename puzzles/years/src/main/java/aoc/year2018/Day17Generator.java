package aoc.year2018;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * Cups of clay that keep clear of each other, the first of them under the spring. A cup's walls may
 * differ in height, and a roomy one may hold a smaller cup or a closed box.
 */
@AutoService(Generator.class)
public final class Day17Generator implements Generator {
  private static final int SPRING = 500;

  /** Columns or rows from one vein to the next. */
  private static final int APART = 3;

  /** Keeps the scan less than 4000 deep. */
  private static final int MOST_CUPS = 780;

  private record Box(int left, int top, int right, int bottom) {
    boolean isClearOf(Box other) {
      return left >= other.right + APART
          || other.left >= right + APART
          || top >= other.bottom + APART
          || other.top >= bottom + APART;
    }
  }

  private final List<Box> cups = new ArrayList<>();
  private final List<String> veins = new ArrayList<>();

  @Override
  public String generate(Choices choices) {
    int more = Math.min(MOST_CUPS, choices.count(0, choices.between(330, 380)));
    int spread = Math.min(choices.between(85, 120), 10 + 2 * more);
    int depth = 20 + 5 * more;
    int width = choices.between(2, 20);
    int left = SPRING - choices.tricky(0, width);
    int top = choices.between(2, 8);
    cup(choices, new Box(left, top, left + width, top + choices.between(1, 15)));
    choices.list(
        more,
        () ->
            cup(
                choices,
                choices.until(
                    () -> place(choices, spread, depth),
                    box -> cups.stream().allMatch(box::isClearOf))));
    return String.join("\n", choices.shuffled(veins));
  }

  private static Box place(Choices choices, int spread, int depth) {
    int width = choices.between(2, choices.chance(0.03) ? 80 : 28);
    int left = SPRING + choices.between(-spread, spread) - width / 2;
    int top = choices.between(APART, depth);
    return new Box(left, top, left + width, top + choices.between(2, 28));
  }

  private Box cup(Choices choices, Box box) {
    cups.add(box);
    int drop = choices.chance(0.5) ? choices.between(0, Math.min(4, box.bottom - box.top - 1)) : 0;
    walls(box, choices.chance(0.5) ? drop : -drop);
    if (box.right - box.left >= 2 * APART + 2
        && box.bottom - box.top >= APART + 2
        && choices.chance(0.45)) {
      int left = choices.between(box.left + APART, box.right - APART - 2);
      int top = choices.between(box.top, box.bottom - APART - 2);
      Box inner =
          new Box(
              left,
              top,
              choices.between(left + 2, box.right - APART),
              choices.between(top + 2, box.bottom - APART));
      walls(inner, 0);
      if (choices.chance(0.6)) {
        veins.add("y=%s, x=%s..%s".formatted(inner.top, inner.left, inner.right));
      }
    }
    return box;
  }

  /** The left wall is shorter by a positive drop, and the right one by a negative. */
  private void walls(Box box, int drop) {
    veins.add("x=%s, y=%s..%s".formatted(box.left, box.top + Math.max(0, drop), box.bottom));
    veins.add("x=%s, y=%s..%s".formatted(box.right, box.top + Math.max(0, -drop), box.bottom));
    veins.add("y=%s, x=%s..%s".formatted(box.bottom, box.left, box.right));
  }
}
