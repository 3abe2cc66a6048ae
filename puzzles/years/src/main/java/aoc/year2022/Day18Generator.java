package aoc.year2022;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * The cubes of a rough, hollow ball, in no order. It has air pockets of many sizes, and loose cubes
 * round it that reach the coordinate 0.
 */
@AutoService(Generator.class)
public final class Day18Generator implements Generator {
  private static final int REAL_CELLS = 10_000;

  @Override
  public String generate(Choices choices) {
    int side =
        (int)
            StrictMath.cbrt(
                choices.count(27, choices.between(REAL_CELLS * 4 / 5, REAL_CELLS * 6 / 5)));
    List<String> cubes = new ArrayList<>();
    for (int cell = 0; cell < side * side * side; cell++) {
      List<Integer> at = List.of(cell % side, cell / side % side, cell / side / side);
      if (choices.chance(density(at, side))) {
        cubes.add(Layouts.joined(",", at));
      }
    }
    choices.assume(!cubes.isEmpty());
    return String.join("\n", choices.shuffled(cubes));
  }

  /** It rises from the middle to a nearly solid crust, and falls off to nothing at the radius. */
  private static double density(List<Integer> at, int side) {
    int squares = at.stream().mapToInt(c -> 2 * c + 1 - side).map(d -> d * d).sum();
    double out = Math.sqrt(squares) / side;
    return Math.max(0, Math.min(0.9, Math.min(2.5 * out * out, 4 * (1 - out))));
  }
}
