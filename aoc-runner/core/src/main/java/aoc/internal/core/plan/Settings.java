package aoc.internal.core.plan;

import aoc.api.Input;
import aoc.api.Part;
import aoc.internal.core.catalog.Engine;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The parameters that the user set with -P, and what they change. */
record Settings(Map<String, String> values) {
  /** Whether each is what this part of this input would have anyway. */
  boolean keep(Input input, Part part, List<Engine> engines) {
    for (Map.Entry<String, String> set : values.entrySet()) {
      Optional<String> usual =
          Optional.ofNullable(input.parameters().get(set.getKey()))
              .or(() -> defaultOf(set.getKey(), part, engines));
      if (usual.isEmpty() || !same(usual.get(), set.getValue())) {
        return false;
      }
    }
    return true;
  }

  /**
   * Whether they ask the bundled solver what neither part asks. Day 17's {@code dims=40} does, but
   * {@code dims=4} does not, even in part 1: that gives part 2's answer.
   */
  boolean alterPuzzle(List<Engine> engines) {
    for (Map.Entry<String, String> set : values.entrySet()) {
      List<Engine> bundled = engines.stream().filter(engine -> !engine.isYours()).toList();
      boolean differs = true;
      for (Part part : Part.values()) {
        Optional<String> usual = defaultOf(set.getKey(), part, bundled);
        differs &= usual.isPresent() && !same(usual.get(), set.getValue());
      }
      if (differs) {
        return true;
      }
    }
    return false;
  }

  private static Optional<String> defaultOf(String name, Part part, List<Engine> engines) {
    return engines.stream().flatMap(engine -> engine.defaultOf(name, part).stream()).findFirst();
  }

  /** "06" is 6, as it is to a solver. */
  private static boolean same(String one, String other) {
    return one.matches("[-+]?\\d{1,99}") && other.strip().matches("[-+]?\\d{1,99}")
        ? new BigInteger(one).equals(new BigInteger(other.strip()))
        : one.equals(other);
  }
}
