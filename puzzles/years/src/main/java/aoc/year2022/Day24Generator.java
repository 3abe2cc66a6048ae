package aoc.year2022;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Direction;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A walled valley with gates at the top left and the bottom right, nine tenths full of blizzards.
 * None blows up or down in a gate's column. A valley is dropped unless it can be crossed both ways,
 * which is enough for any number of trips: one can wait at a gate until the blizzards repeat.
 */
@AutoService(Generator.class)
public final class Day24Generator implements Generator {
  /** The two shapes of real valleys, without their walls. */
  private static final List<Point> SHAPES = List.of(new Point(120, 25), new Point(100, 35));

  private record Moment(Point at, int minute) {}

  @Override
  public String generate(Choices choices) {
    Point shape = choices.pick(SHAPES);
    int width = choices.side(3, shape.x());
    int height = choices.side(2, shape.y());
    // A narrow valley must be calmer, or it could hardly ever be crossed.
    double density = Math.min(0.9, 0.4 + 0.03 * height);
    CharGrid ground =
        Layouts.grid(
            choices,
            width,
            height,
            at ->
                choices.chance(density)
                    ? choices.pick(at.x() == 0 || at.x() == width - 1 ? "><" : "><^v")
                    : '.');
    Point last = new Point(width - 1, height - 1);
    choices.assume(canCross(ground, Point.ORIGIN, last) && canCross(ground, last, Point.ORIGIN));
    String wall = "#".repeat(width);
    return "#." + wall + "\n#" + ground.toString().replace("\n", "#\n#") + "#\n" + wall + ".#";
  }

  /** Looks for any way, not the shortest, and gives up after far longer than a real trip takes. */
  private static boolean canCross(CharGrid ground, Point from, Point to) {
    int patience = 4 * (ground.width() + ground.height());
    // Nearness to the goal counts for far more than time, so the search heads straight there.
    Queue<Moment> open =
        new PriorityQueue<>(
            Comparator.comparingInt(moment -> 10 * moment.at().distance(to) + moment.minute()));
    Set<Moment> seen = new HashSet<>();
    IntStream.range(1, patience).forEach(minute -> open.add(new Moment(from, minute)));
    while (!open.isEmpty()) {
      Moment now = open.remove();
      if (now.minute() < patience && isClear(ground, now) && seen.add(now)) {
        if (now.at().equals(to)) {
          return true;
        }
        open.add(new Moment(now.at(), now.minute() + 1));
        ground.neighbours(now.at()).forEach(next -> open.add(new Moment(next, now.minute() + 1)));
      }
    }
    return false;
  }

  private static boolean isClear(CharGrid ground, Moment moment) {
    return Direction.ALL.stream()
        .noneMatch(
            way -> {
              char upwind = ground.getWrapped(moment.at().step(way, -moment.minute()));
              return upwind != '.' && Direction.of(upwind) == way;
            });
  }
}
