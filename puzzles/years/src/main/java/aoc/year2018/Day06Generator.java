package aoc.year2018;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Direction;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Different points in a square. One is planted with another towards each of its four sides, so at
 * least its area is finite.
 */
@AutoService(Generator.class)
public final class Day06Generator implements Generator {
  private static final int REAL_SIDE = 320;
  private static final int REAL_POINTS = 50;

  @Override
  public String generate(Choices choices) {
    int side = choices.side(5, REAL_SIDE);
    Point centre = new Point(choices.between(1, side - 2), choices.between(1, side - 2));
    CharGrid square = new CharGrid(side, side, '.');
    Set<Point> points = new LinkedHashSet<>(List.of(centre));
    for (Direction way : Direction.ALL) {
      points.add(
          choices.until(
              () -> {
                int ahead = choices.between(1, choices.between(1, side - 1));
                return centre
                    .step(way, ahead)
                    .step(way.turnRight(), choices.between(1 - ahead, ahead - 1));
              },
              square::contains));
    }
    choices.list(
        choices.count(0, REAL_POINTS - points.size()),
        () ->
            points.add(
                choices.until(
                    () -> new Point(choices.between(0, side - 1), choices.between(0, side - 1)),
                    point -> !points.contains(point))));
    if (points.size() > REAL_POINTS) {
      // The usual limit would leave no region. This one keeps it to the same share of the square.
      choices.set(Day06.LIMIT, 5L * points.size() * side / 8);
    }
    int margin = side / 8;
    return Layouts.joined(
        "\n",
        choices.shuffled(List.copyOf(points)).stream()
            .map(point -> (margin + point.x()) + ", " + (margin + point.y()))
            .toList());
  }
}
