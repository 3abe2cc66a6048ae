package aoc.year2025;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Graphs;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * A ragged disc with a thin slot cut nearly through it from the left, the shape that real inputs
 * have and many solvers lean on. Every other red tile lies near a circle, and a step leads from
 * each to the next. They stray less than they advance, so the loop never meets itself.
 */
@AutoService(Generator.class)
public final class Day09Generator implements Generator {
  /** The steps round a quarter of the circle. More would be too short for the raggedness. */
  private static final int STEPS = 62;

  private static final int LEAST_RADIUS = 47_500;
  private static final int MOST_RADIUS = 48_500;

  @Override
  public String generate(Choices choices) {
    int steps = 4 * Math.min(STEPS, choices.count(2, STEPS));
    Point centre = new Point(choices.between(49_600, 50_400), choices.between(49_600, 50_400));
    List<Point> rim =
        choices.each(
            Graphs.nodes(steps),
            step -> centre.plus(spoke(choices, 2 * StrictMath.PI * step / steps)));
    // The leftmost tile moves across to be the end of the slot.
    int farSide = Math.min(rim.get(steps - 1).x(), rim.get(steps - 2).x());
    rim.set(steps / 2, new Point(farSide - choices.between(2000, 3500), centre.y()));
    List<Point> tiles = new ArrayList<>();
    for (int step = 0; step < steps; step++) {
      Point from = rim.get(step);
      Point to = rim.get((step + 1) % steps);
      // Each red tile is a corner, and no two edges lie side by side.
      choices.assume(Math.abs(to.x() - from.x()) > 1 && Math.abs(to.y() - from.y()) > 1);
      tiles.add(from);
      tiles.add(new Point(from.x(), to.y()));
    }
    return Layouts.joined("\n", tiles);
  }

  private static Point spoke(Choices choices, double angle) {
    int radius = choices.between(LEAST_RADIUS, MOST_RADIUS);
    return new Point(
        (int) (radius * StrictMath.cos(angle)), (int) (radius * StrictMath.sin(angle)));
  }
}
