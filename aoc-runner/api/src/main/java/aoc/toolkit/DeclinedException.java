package aoc.toolkit;

/**
 * A solver will not answer this input, though nothing is wrong with it: it lacks a property that
 * the solver leans on, for one. The result shows as skipped, with the reason.
 *
 * @since 1.1
 */
public final class DeclinedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** The reason is shown to the user, so say what the solver needs. */
  public DeclinedException(String reason) {
    super(reason);
  }
}
