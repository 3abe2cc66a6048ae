package aoc.internal.day17;

import aoc.api.Context;
import aoc.day17.api.CubeEngine;
import aoc.internal.day17.cost.BundledEngine;
import java.util.ArrayList;
import java.util.List;

/** The order of the bundled engines, from the first idea to the last. */
public final class Ladder {
  private static final List<String> RUNGS =
      List.of(
          "python-dict",
          "python-naive",
          "dense",
          "axis-reflection",
          "permutation",
          "flow",
          "coset-stacks",
          "stack-cache",
          "packed",
          "bitboards",
          "all-dims",
          "auto");

  private Ladder() {}

  /** The engines of all plugins: the bundled ones in order, and then the others, untouched. */
  public static List<CubeEngine> engines(Context context) {
    List<CubeEngine> found = context.services(CubeEngine.class);
    List<CubeEngine> ordered = new ArrayList<>();
    for (String id : RUNGS) {
      for (CubeEngine engine : found) {
        if (isBundled(engine) && engine.id().equals(id)) {
          ordered.add(engine);
        }
      }
    }
    for (CubeEngine engine : found) {
      if (!isBundled(engine)) {
        ordered.add(engine);
      }
    }
    return ordered;
  }

  private static boolean isBundled(CubeEngine engine) {
    return engine instanceof AutoEngine || engine instanceof BundledEngine;
  }
}
