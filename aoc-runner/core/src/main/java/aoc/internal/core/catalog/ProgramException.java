package aoc.internal.core.catalog;

/** A program in another language failed. Its message is the whole story. */
public final class ProgramException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public ProgramException(String message) {
    super(message);
  }
}
