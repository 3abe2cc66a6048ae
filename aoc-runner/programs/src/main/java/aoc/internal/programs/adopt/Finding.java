package aoc.internal.programs.adopt;

import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.programs.Recipe;
import java.util.Optional;

/**
 * What came of trying to adopt one part.
 *
 * @param recipe how to run it; empty if it is not adopted
 * @param remark why it is not adopted, or a warning about one that is, or nothing
 * @param key the key of {@code aoc.toml} that may mend it, or nothing
 */
public record Finding(
    PuzzleId puzzle, Part part, Optional<Recipe> recipe, String remark, String key) {
  public boolean isAdopted() {
    return recipe.isPresent();
  }
}
