package aoc.internal.kit.choices;

/** The choices so far lead to no valid input. */
final class Dropped extends RuntimeException {
  private static final long serialVersionUID = 1;

  Dropped() {
    super(null, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
  }
}
