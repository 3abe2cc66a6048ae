package aoc.year2018;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Changes that wander near 0, leap far away, wander there, and leap back to a small positive sum,
 * the drift. Within one stretch all frequencies have different remainders by the drift, so they
 * never meet. The two stretches together have more frequencies than there are remainders, so one
 * runs into the other, after more than a hundred passes.
 */
@AutoService(Generator.class)
public final class Day01Generator implements Generator {
  private static final int USUAL_STEP = 19;

  private final List<Integer> frequencies = new ArrayList<>();

  @Override
  public String generate(Choices choices) {
    int near = choices.count(1, choices.between(470, 530));
    int far = choices.count(1, choices.between(470, 530));
    int drift = Math.max(near, far) + 1 + choices.between(0, Math.min(near, far) / 8);
    wander(choices, 0, near, drift);
    int leap = drift * choices.between(120, 150) + choices.between(0, drift - 1);
    wander(choices, choices.chance(0.5) ? -leap : leap, far, drift);
    frequencies.add(drift);
    return Layouts.joined(
        "\n",
        IntStream.range(1, frequencies.size())
            .map(i -> frequencies.get(i) - frequencies.get(i - 1))
            .mapToObj(change -> (change > 0 ? "+" : "") + change)
            .toList());
  }

  private void wander(Choices choices, int start, int steps, int drift) {
    Set<Integer> remainders = new HashSet<>(List.of(Math.floorMod(start, drift)));
    frequencies.add(start);
    choices.list(
        steps,
        () -> {
          int sign = choices.chance(0.5) ? -1 : 1;
          int next =
              frequencies.get(frequencies.size() - 1) + sign * choices.between(1, USUAL_STEP);
          while (!remainders.add(Math.floorMod(next, drift))) {
            next += sign;
          }
          return frequencies.add(next);
        });
  }
}
