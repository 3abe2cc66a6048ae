package aoc.internal.core.shrink;

import aoc.api.Input;
import aoc.internal.core.verdict.Attempt;
import aoc.internal.core.verdict.Phrases;
import aoc.internal.kit.Words;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What the two engines of a {@link Match} made of one input. */
public record Duel(Input input, Attempt suspect, Attempt reference) {
  private static final String PLACE = "[\\w$]+\\.\\w+:\\d+";

  /**
   * What tells one crash from another, in any language: an exception's name, or a file and line.
   */
  private static final Pattern MARK = Pattern.compile("\\w+(Error|Exception)\\b|" + PLACE);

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

  /** Whether the suspect crashed, and its words say at which line. */
  public boolean crashedAtAKnownLine() {
    return suspect.kind() == Attempt.Kind.CRASHED
        && Pattern.compile(PLACE).matcher(suspect.text()).find();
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
      // The rest is a message, which may quote the input.
      case CRASHED ->
          suspect.text().split(": | \\(", 2)[0]
              + MARK.matcher(suspect.text()).results().map(MatchResult::group).toList();
      default -> "";
    };
  }
}
