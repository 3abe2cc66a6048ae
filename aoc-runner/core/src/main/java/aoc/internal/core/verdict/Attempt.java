package aoc.internal.core.verdict;

import java.util.Optional;

/**
 * What came of giving one engine one part of one input, before any judging.
 *
 * @param text the answer, or else why there is none
 * @param trace a crash's stack trace, or nothing
 * @param gist what went wrong and where, in words that cannot quote the input; or nothing
 */
public record Attempt(Kind kind, String text, long nanos, String trace, String gist) {
  /** How an attempt ended. */
  public enum Kind {
    ANSWERED,
    /** It answered, and {@link Hiding} has taken the answer out. */
    HIDDEN,
    /** It answered, and {@link Secrecy} has taken the answer out. */
    WITHHELD,
    /** The part is not solved yet, or the job is not one for this engine. */
    DECLINED,
    /** It refused the input as malformed. */
    BAD_INPUT,
    CRASHED,
    TIMED_OUT
  }

  public Attempt(Kind kind, String text, long nanos) {
    this(kind, text, nanos, "", "");
  }

  /** A failure in the runner's own words, which are their own gist. */
  public static Attempt failed(Kind kind, String why, long nanos) {
    return new Attempt(kind, why, nanos, "", why);
  }

  /** Whether it crashed, or refused the input. */
  public boolean isBroken() {
    return kind == Kind.CRASHED || kind == Kind.BAD_INPUT;
  }

  public Optional<String> answer() {
    return kind == Kind.ANSWERED ? Optional.of(text) : Optional.empty();
  }
}
