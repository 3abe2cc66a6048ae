package aoc.internal.core.catalog;

/** A program in another language failed. Its message is the whole story. */
public final class ProgramException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String gist;

  public ProgramException(String message) {
    this(message, "");
  }

  /** The gist tells the story without any of the program's own words. */
  public ProgramException(String message, String gist) {
    super(message);
    this.gist = gist;
  }

  public String gist() {
    return gist;
  }
}
