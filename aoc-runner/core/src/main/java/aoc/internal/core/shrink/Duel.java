package aoc.internal.core.shrink;

import aoc.api.Input;
import aoc.internal.core.verdict.Attempt;
import aoc.internal.core.verdict.Phrases;
import aoc.internal.kit.Words;

/** What the two engines of a {@link Match} made of one input. */
public record Duel(Input input, Attempt suspect, Attempt reference) {
  public String text() {
    return input.text();
  }

  public long lines() {
    return text().lines().count();
  }

  /** "12 lines", or for a single line "30 characters". */
  public String size() {
    return lines() > 1
        ? Words.count(lines(), "lines")
        : Words.count(text().length() - 1, "characters");
  }

  /** Whether the reference has an answer, and the suspect did not decline. */
  public boolean isComparable() {
    return reference.answer().isPresent() && suspect.kind() != Attempt.Kind.DECLINED;
  }

  /** Whether the reference has an answer, and the suspect gave another or broke. */
  public boolean differs() {
    return isComparable() && !suspect.answer().equals(reference.answer());
  }

  /**
   * Whether the suspect goes wrong as in another duel: too high again, say, or with the same
   * exception at the same line.
   */
  boolean failsLike(Duel other) {
    return differs() && suspect.kind() == other.suspect.kind() && symptom().equals(other.symptom());
  }

  private String symptom() {
    return switch (suspect.kind()) {
      case ANSWERED -> Phrases.direction(suspect.text(), reference.text()).orElse("");
      // Between the exception's name and its place stands a message, which may quote the input.
      case CRASHED -> suspect.text().replaceFirst("(?s): .*?( \\([\\w$]+\\.\\w+:\\d+\\))?$", "$1");
      default -> "";
    };
  }
}
