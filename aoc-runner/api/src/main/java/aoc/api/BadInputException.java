package aoc.api;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * The user's input or request is at fault, not the program. Shown as one message, with exit 2.
 *
 * @since 1.0
 */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int line;
  private final int column;

  /** A problem with no particular place. */
  public BadInputException(String problem) {
    this(problem, 0, 0);
  }

  /** A problem at a line and column, counted from 1; either is 0 if unknown. */
  public BadInputException(String problem, int line, int column) {
    this(place(line, column) + problem, line, column, null);
  }

  private BadInputException(String message, int line, int column, @Nullable Throwable cause) {
    super(message, cause);
    this.line = line;
    this.column = column;
  }

  /** The same problem, naming the file or input that it is in. */
  public BadInputException in(Object source) {
    return new BadInputException(source + ": " + getMessage(), line, column, this);
  }

  /** The line, counted from 1, or 0 if unknown. */
  public int line() {
    return line;
  }

  /** The column, counted from 1, or 0 if unknown. */
  public int column() {
    return column;
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }

  private static String place(int line, int column) {
    if (line == 0) {
      return "";
    }
    return "line " + line + (column == 0 ? "" : ", column " + column) + ": ";
  }
}
