package aoc.internal.core.run;

import java.util.Locale;

/** The verdict on one result, named as in the JSON report. */
public enum Status {
  PASS,
  FAIL,
  DISAGREE,
  UNCHECKED,
  ERROR,
  TIMEOUT,
  SKIPPED;

  public boolean isFailure() {
    return this != PASS && this != UNCHECKED && this != SKIPPED;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
