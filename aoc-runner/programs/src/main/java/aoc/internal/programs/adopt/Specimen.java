package aoc.internal.programs.adopt;

import aoc.api.Part;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An input that a day is tried on.
 *
 * @param name where it is from, in words for the user; empty for an example, or one that is made up
 * @param answers those that are known. They may be a bundled solver's, so they are never shown.
 */
public record Specimen(String name, String text, Map<Part, String> answers) {
  boolean isReal() {
    return !name.isEmpty();
  }

  /** Another input of the same form, for a day that has no other. It may well be invalid. */
  Specimen firstHalf() {
    List<String> lines = text.lines().toList();
    String half =
        lines.size() > 1
            ? String.join("\n", lines.subList(0, lines.size() / 2))
            : text.substring(0, text.length() / 2);
    return new Specimen("", half, Map.of());
  }

  /** As if this were the part's answer. */
  Specimen answering(Part part, String answer) {
    Map<Part, String> changed = new HashMap<>(answers);
    changed.put(part, answer);
    return new Specimen(name, text, changed);
  }

  Optional<String> answer(Part part) {
    return Optional.ofNullable(answers.get(part));
  }
}
