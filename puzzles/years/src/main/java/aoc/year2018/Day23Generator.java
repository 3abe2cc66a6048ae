package aoc.year2018;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point3;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Nanobots round a hidden point. Most reach it with very little to spare, so that the best place is
 * tiny, and a few strays do not reach it. One nanobot is the strongest, and in some inputs another
 * stands just on the edge of its range.
 *
 * <p>The strays lie in every direction. So some seem to share a place with all the others if one
 * looks only at distances from the origin, which is a common short cut, and a wrong one.
 */
@AutoService(Generator.class)
public final class Day23Generator implements Generator {
  private static final int LARGEST_RADIUS = 99_500_000;

  private record Bot(Point3 position, int radius) {}

  @Override
  public String generate(Choices choices) {
    int reach = Math.min(LARGEST_RADIUS, choices.count(6, LARGEST_RADIUS));
    List<Integer> at = choices.list(3, () -> choices.between(reach / 10, reach / 10 * 6 + 2));
    Point3 hidden = new Point3(at.get(0), at.get(1), at.get(2));
    double strays = choices.chance(0.5) ? 0.025 : 0.1;
    int leeway = choices.chance(0.3) ? choices.between(0, Math.min(20, reach / 4)) : 0;
    List<Bot> bots =
        choices.list(
            choices.count(1, 998),
            () -> {
              int radius = choices.between(reach / 2, reach - 1);
              int distance =
                  choices.chance(strays)
                      ? radius + choices.between(1, reach * 3 / 2)
                      : Math.max(0, radius - leeway - spare(choices, radius));
              return new Bot(away(choices, hidden, distance), radius);
            });
    Bot strongest = new Bot(away(choices, hidden, choices.between(0, reach)), reach);
    Bot onEdge =
        new Bot(
            away(choices, strongest.position, reach + choices.between(0, 1)),
            choices.between(reach / 2, reach - 1));
    bots.add(choices.tricky(0, bots.size()), strongest);
    bots.add(choices.tricky(0, bots.size()), onEdge);
    return Layouts.joined(
        "\n",
        bots.stream()
            .map(
                bot ->
                    "pos=<%s,%s,%s>, r=%s"
                        .formatted(
                            bot.position.x(), bot.position.y(), bot.position.z(), bot.radius))
            .toList());
  }

  /** Mostly a few steps, sometimes hundreds, and now and then a good part of the radius. */
  private static int spare(Choices choices, int radius) {
    return choices.chance(0.2)
        ? choices.between(0, radius / 2)
        : Math.min(radius, 1000) / choices.between(1, 100) / choices.between(1, 20);
  }

  /** Any point at a Manhattan distance from another. */
  private static Point3 away(Choices choices, Point3 from, int distance) {
    int one = choices.between(0, distance);
    int other = choices.between(0, distance);
    List<Integer> steps =
        choices.each(
            List.of(Math.min(one, other), Math.abs(one - other), distance - Math.max(one, other)),
            step -> choices.chance(0.5) ? -step : step);
    return from.plus(new Point3(steps.get(0), steps.get(1), steps.get(2)));
  }
}
