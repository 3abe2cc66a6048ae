package aoc.internal.core.shrink;

import aoc.internal.core.verdict.Attempt;
import aoc.internal.core.verdict.Phrases;

/**
 * Two engines on one input: the <em>suspect</em>, whose fault is sought, and the
 * <em>reference</em>, which it is held against.
 */
public record Duel(String text, Attempt suspect, Attempt reference) {
  /** Whether the reference has an answer, and the suspect gave another or broke. */
  public boolean differs() {
    return reference.answer().isPresent()
        && suspect.kind() != Attempt.Kind.DECLINED
        && !suspect.answer().equals(reference.answer());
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
