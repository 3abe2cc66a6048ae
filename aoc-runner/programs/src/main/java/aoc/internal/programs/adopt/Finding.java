package aoc.internal.programs.adopt;

import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.programs.Recipe;
import java.util.Optional;

/**
 * What came of trying to adopt one part.
 *
 * @param recipe how to run it; empty if it is not adopted
 * @param differs whether it is adopted although it misses the known answer to some input
 * @param remark why it is not adopted, or what to know about one that is, or nothing
 * @param key the key of {@code aoc.toml} that may mend it, or nothing
 */
public record Finding(
    PuzzleId puzzle,
    Part part,
    Optional<Recipe> recipe,
    boolean differs,
    String remark,
    String key) {
  static Finding adopted(PuzzleId puzzle, Part part, Recipe recipe, String remark) {
    return new Finding(puzzle, part, Optional.of(recipe), /* differs= */ false, remark, "");
  }

  static Finding differing(PuzzleId puzzle, Part part, Recipe recipe, String remark) {
    return new Finding(puzzle, part, Optional.of(recipe), /* differs= */ true, remark, "");
  }

  static Finding notAdopted(PuzzleId puzzle, Part part, Setback why) {
    return new Finding(
        puzzle, part, Optional.empty(), /* differs= */ false, why.reason(), why.key());
  }

  public boolean isAdopted() {
    return recipe.isPresent();
  }
}
