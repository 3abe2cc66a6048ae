package aoc.api;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * An integer of any size, or a text. Two answers are equal when they print the same.
 *
 * @since 1.0
 */
public final class Answer {
  private static final Answer UNSOLVED = new Answer("", "not solved yet");

  private final String text;
  private final String reason;

  private Answer(String text) {
    this(text, "");
  }

  private Answer(String text, String reason) {
    this.text = text;
    this.reason = reason;
  }

  /** An integer answer. */
  public static Answer of(long value) {
    return new Answer(Long.toString(value));
  }

  /** An integer answer of any size. */
  public static Answer of(BigInteger value) {
    return new Answer(value.toString());
  }

  /**
   * A text answer, which must not be blank. Several lines are taken for letter art, which the
   * runner reads into the letters it shows; a single line loses the white space around it.
   *
   * @throws IllegalArgumentException if the text is blank
   */
  public static Answer of(String text) {
    if (text.isBlank()) {
      throw new IllegalArgumentException("an answer cannot be blank");
    }
    String stripped = text.strip();
    return new Answer(stripped.indexOf('\n') < 0 ? stripped : text.stripTrailing());
  }

  /** Stands for a part that is not solved yet, which shows as skipped. */
  public static Answer unsolved() {
    return UNSOLVED;
  }

  /**
   * Like {@link #unsolved()}, which it equals, with a reason to show in place of "not solved yet".
   *
   * @since 2.0
   */
  public static Answer unsolved(String reason) {
    return new Answer("", reason);
  }

  /**
   * Why there is no answer; empty if there is one.
   *
   * @since 2.0
   */
  public String reason() {
    return reason;
  }

  /** False only for {@link #unsolved()} and {@link #unsolved(String)}. */
  public boolean isSolved() {
    return !text.isEmpty();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Answer that && text.equals(that.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  /** The answer as one would type it into the site. */
  @Override
  public String toString() {
    return text;
  }
}
