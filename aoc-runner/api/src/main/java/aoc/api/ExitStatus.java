package aoc.api;

/**
 * How a command ended.
 *
 * @since 1.0
 */
public enum ExitStatus {
  /** Done. */
  OK(0),
  /** A wrong answer, a disagreement, a crash, a timeout, or a search that found nothing. */
  FAILED(1),
  /** Bad usage or bad input. */
  BAD_INPUT(2),
  /** Trouble with the site or with storage. */
  TROUBLE(3);

  private final int code;

  ExitStatus(int code) {
    this.code = code;
  }

  /** The process's exit code. */
  public int code() {
    return code;
  }
}
