package aoc.year2021;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Lines of two points or more that are level, upright or at 45 degrees, and run either way. The
 * field shrinks with their number, so that a few lines still cross.
 */
@AutoService(Generator.class)
public final class Day05Generator implements Generator {
  private static final int LOWEST = 10;
  private static final int REAL_SPAN = 980;

  @Override
  public String generate(Choices choices) {
    // Solvers count on coordinates below 1000.
    int span = Math.min(REAL_SPAN, choices.count(3, REAL_SPAN));
    return choices.lines(choices.count(2, 500), () -> line(choices, span));
  }

  private static String line(Choices choices, int span) {
    int length = choices.between(1, choices.between(span / 3, span));
    Point extent =
        choices.pick(
            List.of(new Point(length, 0), new Point(0, length), new Point(length, length)));
    List<Integer> xs = ends(choices, span, extent.x());
    List<Integer> ys = ends(choices, span, extent.y());
    return "%s,%s -> %s,%s".formatted(xs.get(0), ys.get(0), xs.get(1), ys.get(1));
  }

  private static List<Integer> ends(Choices choices, int span, int extent) {
    int low = choices.tricky(LOWEST, LOWEST + span - extent);
    return choices.shuffled(List.of(low, low + extent));
  }
}
