package aoc.internal.programs.adopt;

import aoc.api.Part;
import java.util.Map;
import java.util.Optional;

/**
 * An input that a day is tried on.
 *
 * @param name where it is from, in words for the user; empty for an example
 * @param answers those that are known. They may be a bundled solver's, so they are never shown.
 */
public record Specimen(String name, String text, Map<Part, String> answers) {
  boolean isReal() {
    return !name.isEmpty();
  }

  Optional<String> answer(Part part) {
    return Optional.ofNullable(answers.get(part));
  }
}
