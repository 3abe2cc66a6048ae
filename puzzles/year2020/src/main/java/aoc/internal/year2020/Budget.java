package aoc.internal.year2020;

import aoc.api.BadInputException;

/**
 * A bound on work that is small for real inputs but explodes for some others: an error, not a hang.
 */
final class Budget {
  private final String complaint;
  private long left;

  Budget(long steps, String complaint) {
    this.left = steps;
    this.complaint = complaint;
  }

  void spend(long steps) {
    left -= steps;
    if (left < 0) {
      throw new BadInputException(complaint);
    }
  }
}
