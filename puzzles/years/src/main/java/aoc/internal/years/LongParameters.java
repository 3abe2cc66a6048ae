package aoc.internal.years;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Parameter;

/** Reads the parameters that are too large for {@link Input#getInt}. */
public final class LongParameters {
  private LongParameters() {}

  /** A parameter's value in this run, which must be an integer from {@code min} to {@code max}. */
  public static long get(Input input, Parameter parameter, long min, long max) {
    String text = input.get(parameter);
    try {
      long value = Long.parseLong(text);
      if (value >= min && value <= max) {
        return value;
      }
    } catch (NumberFormatException e) {
      // Reported below, like a number out of range.
    }
    throw new BadInputException(
            "expected an integer from " + min + " to " + max + ", but found \"" + text + "\"")
        .in("parameter " + parameter.name());
  }
}
