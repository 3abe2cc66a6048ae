package aoc.year2021;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Supplier;

/**
 * Small cuboids inside the region of part 1, and then large ones that lie round a sphere, far from
 * it. Each group begins by turning cubes on. Small cuboids often share a face, or just touch.
 */
@AutoService(Generator.class)
public final class Day22Generator implements Generator {
  private static final int REGION = 50;
  private static final int RADIUS = 80_000;

  /** How far a large cuboid extends from its point on the sphere, which keeps it off the region. */
  private static final int REACH = 20_000;

  @Override
  public String generate(Choices choices) {
    List<String> steps = steps(choices, choices.count(1, 20), () -> small(choices));
    steps.addAll(steps(choices, choices.count(1, 400), () -> large(choices)));
    return String.join("\n", steps);
  }

  private static List<String> steps(Choices choices, int count, Supplier<List<String>> ranges) {
    List<String> steps =
        choices.list(
            count,
            () ->
                (choices.chance(0.25) ? "off" : "on")
                    + " x=%s,y=%s,z=%s".formatted(ranges.get().toArray()));
    steps.set(0, steps.get(0).replace("off", "on"));
    return steps;
  }

  private static List<String> small(Choices choices) {
    return choices.list(
        3,
        () -> {
          int low = choices.tricky(-REGION, -1);
          // Most reach across the middle, so that they overlap.
          int leastHigh = choices.chance(0.8) ? 0 : low + 1;
          return low + ".." + choices.tricky(leastHigh, REGION);
        });
  }

  private static List<String> large(Choices choices) {
    // Heights and angles that are even cover a sphere evenly.
    int z = choices.between(-RADIUS, RADIUS);
    double angle = StrictMath.toRadians(choices.between(0, 359));
    double ring = Math.sqrt((double) RADIUS * RADIUS - (double) z * z);
    return choices.each(
        List.of((int) (ring * StrictMath.cos(angle)), (int) (ring * StrictMath.sin(angle)), z),
        centre ->
            (centre - choices.between(1, REACH)) + ".." + (centre + choices.between(1, REACH)));
  }
}
