package aoc.internal.day17;

import aoc.api.Context;
import aoc.day17.api.CubeEngine;
import aoc.internal.day17.cost.BundledEngine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The engines of all plugins, by name: the bundled ones up the ladder, and then the others. One
 * whose name is unusable or taken is left out with a reason, so that it takes no other down.
 */
public final class InstalledEngines {
  private static final List<String> LADDER =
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
          "all-dims",
          "auto");

  private final Map<String, CubeEngine> engines = new LinkedHashMap<>();
  private final List<String> problems = new ArrayList<>();

  public InstalledEngines(Context context) {
    List<CubeEngine> found = context.services(CubeEngine.class);
    for (String id : LADDER) {
      for (CubeEngine engine : found) {
        if (isBundled(engine) && engine.id().equals(id)) {
          engines.put(id, engine);
        }
      }
    }
    for (CubeEngine engine : found) {
      if (!isBundled(engine)) {
        admit(engine);
      }
    }
  }

  /** The usable engines. */
  public Map<String, CubeEngine> byName() {
    return Collections.unmodifiableMap(engines);
  }

  /** Why each of the other engines was left out. */
  public List<String> problems() {
    return Collections.unmodifiableList(problems);
  }

  private static boolean isBundled(CubeEngine engine) {
    return engine instanceof AutoEngine || engine instanceof BundledEngine;
  }

  private void admit(CubeEngine engine) {
    String culprit = "the Day 17 engine " + engine.getClass().getName() + " is left out: ";
    String id;
    try {
      id = engine.id();
    } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
      problems.add(culprit + "its id() threw " + e);
      return;
    }
    if (id == null || !id.matches("[a-z0-9][a-z0-9-]*") || id.equals("all")) {
      problems.add(
          culprit
              + "its id '"
              + id
              + "' must be lower-case letters, digits and dashes, and not 'all'");
      return;
    }
    CubeEngine owner = engines.putIfAbsent(id, engine);
    if (owner != null) {
      problems.add(culprit + "its id '" + id + "' is taken by " + owner.getClass().getName());
    }
  }
}
