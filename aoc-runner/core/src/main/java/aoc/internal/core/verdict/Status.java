package aoc.internal.core.verdict;

import java.util.Locale;

/** How one attempt was judged, named as in the JSON report. */
public enum Status {
  /** It is the expected answer, or else an independent engine gave it too. */
  PASS,
  /** It contradicts a fact or a recorded answer. */
  FAIL,
  /** No fact gives the answer, and another engine gave a different one. */
  DISAGREE,
  /** Nothing speaks for it or against it. */
  UNCHECKED,
  ERROR,
  TIMEOUT,
  SKIPPED,
  /** It missed an example that may itself be at fault. */
  NOTE;

  public boolean isFailure() {
    return this == FAIL || this == DISAGREE || this == ERROR || this == TIMEOUT;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
