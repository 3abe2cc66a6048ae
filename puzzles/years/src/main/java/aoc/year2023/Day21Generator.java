package aoc.year2023;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * A square garden with S in the middle. As in real ones, no rock lies on the border, in the row or
 * column of S, or on the diamond that joins the middles of the sides. A few plots are walled in, so
 * that they are near enough but cannot be reached. Solvers count on a walk from S or a corner
 * having filled its side of the diamond by the time it gets there, so no detour is left that spoils
 * that.
 */
@AutoService(Generator.class)
public final class Day21Generator implements Generator {
  /** Gives a real map, of radius 65, a diamond 7 plots wide, and a small map none. */
  private static final int RADIUS_PER_CLEARANCE = 16;

  @Override
  public String generate(Choices choices) {
    int radius = choices.side(2, 65);
    int side = 2 * radius + 1;
    Point start = new Point(radius, radius);
    double rockRate = choices.between(9, 15) / 100.0;
    CharGrid garden = choices.grid(side, side, () -> choices.chance(rockRate) ? '#' : '.');
    choices.list(choices.between(0, radius / 4), () -> wallIn(choices, garden));
    for (Point plot : garden.points()) {
      boolean inLane = plot.x() % radius == 0 || plot.y() % radius == 0;
      if (inLane || Math.abs(plot.distance(start) - radius) < radius / RADIUS_PER_CLEARANCE) {
        garden.set(plot, '.');
      }
    }
    fillLatePlots(garden, start, radius);
    for (int x : List.of(0, side - 1)) {
      for (int y : List.of(0, side - 1)) {
        fillLatePlots(garden, new Point(x, y), radius - 1);
      }
    }
    garden.set(start, 'S');
    return garden.toString();
  }

  /** Puts a rock on each plot that is within so many steps, but for a detour that takes more. */
  private static void fillLatePlots(CharGrid garden, Point from, int steps) {
    CharGrid unseen = garden.copy();
    unseen.set(from, '#');
    List<Point> front = List.of(from);
    for (int taken = 1; !front.isEmpty(); taken++) {
      List<Point> next = new ArrayList<>();
      for (Point plot : front) {
        for (Point beside : plot.neighbours()) {
          if (unseen.get(beside) == '.' && beside.distance(from) <= steps) {
            unseen.set(beside, '#');
            garden.set(beside, taken > steps ? '#' : '.');
            next.add(beside);
          }
        }
      }
      front = next;
    }
  }

  private static Point wallIn(Choices choices, CharGrid garden) {
    int last = garden.width() - 2;
    Point plot = new Point(choices.between(1, last), choices.between(1, last));
    garden.set(plot, '.');
    plot.neighbours().forEach(rock -> garden.set(rock, '#'));
    return plot;
  }
}
