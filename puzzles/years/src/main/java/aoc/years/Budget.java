package aoc.years;

import aoc.api.BadInputException;

/**
 * A bound on work that is small for real inputs but explodes for some others: an error, not a hang.
 */
public final class Budget {
  private final String complaint;
  private long left;

  /** The complaint says what was too much, such as "the program does not halt". */
  public Budget(long steps, String complaint) {
    this.left = steps;
    this.complaint = complaint;
  }

  public void spend(long steps) {
    left -= steps;
    if (left < 0) {
      throw new BadInputException(complaint);
    }
  }
}
