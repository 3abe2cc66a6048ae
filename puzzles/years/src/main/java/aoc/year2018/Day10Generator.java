package aoc.year2018;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Lettering;
import com.google.auto.service.AutoService;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * The points of a word, some of them several times over, each moved back along its own velocity.
 * The highest and the lowest point each have two lights that move in opposite ways, so the picture
 * is taller at any other second.
 */
@AutoService(Generator.class)
public final class Day10Generator implements Generator {
  private static final int MOST_LETTERS = 100;
  private static final int FASTEST = 5;

  @Override
  public String generate(Choices choices) {
    List<Point> word = Lettering.LARGE.word(choices, Math.min(MOST_LETTERS, choices.count(1, 8)));
    // Any longer, and a coordinate could outgrow its six columns.
    int seconds = Math.min(19_000, choices.count(1, choices.between(10_000, 11_000)));
    Point corner = new Point(choices.between(100, 220), choices.between(100, 220));
    List<String> lights =
        choices.each(word, point -> light(corner.plus(point), velocity(choices), seconds));
    lights.addAll(
        choices.list(
            choices.count(0, choices.between(130, 190)),
            () -> light(corner.plus(choices.pick(word)), velocity(choices), seconds)));
    Comparator<Point> byRow = Comparator.comparingInt(Point::y);
    for (Point point : List.of(Collections.min(word, byRow), Collections.max(word, byRow))) {
      Point velocity = velocity(choices);
      lights.add(light(corner.plus(point), velocity, seconds));
      lights.add(light(corner.plus(point), velocity.times(-1), seconds));
    }
    return String.join("\n", choices.shuffled(lights));
  }

  private static Point velocity(Choices choices) {
    return new Point(speed(choices), speed(choices));
  }

  private static int speed(Choices choices) {
    return choices.between(1, FASTEST) * (choices.chance(0.5) ? -1 : 1);
  }

  private static String light(Point goal, Point velocity, int seconds) {
    Point start = goal.minus(velocity.times(seconds));
    return "position=<%6s, %6s> velocity=<%2s, %2s>"
        .formatted(start.x(), start.y(), velocity.x(), velocity.y());
  }
}
