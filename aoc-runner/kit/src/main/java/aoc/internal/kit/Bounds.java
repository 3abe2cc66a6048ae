package aoc.internal.kit;

import aoc.api.BadInputException;
import java.time.Duration;

/** Checks the numbers that options are given, so that all commands accept and say the same. */
public final class Bounds {
  /** Three years, which stands for no limit and still fits a count of nanoseconds. */
  private static final double LONGEST_SECONDS = 1e8;

  private Bounds() {}

  /** The value, if it is from min to max. */
  public static int within(String option, int value, int min, int max) {
    if (value < min || value > max) {
      String range = max == Integer.MAX_VALUE ? "at least " + min : "from " + min + " to " + max;
      throw new BadInputException(option + " must be " + range + ", not " + value);
    }
    return value;
  }

  /** A time limit in seconds. Zero means no limit, and comes back as infinity. */
  public static double timeLimit(String option, double seconds) {
    if (Double.isNaN(seconds) || seconds < 0) {
      throw new BadInputException(option + " must be 0 or more seconds, not " + seconds);
    }
    return seconds == 0 ? Double.POSITIVE_INFINITY : seconds;
  }

  /** A {@link #timeLimit} as a duration, in whole milliseconds. */
  public static Duration duration(String option, double seconds) {
    return Duration.ofMillis((long) (1000 * Math.min(LONGEST_SECONDS, timeLimit(option, seconds))));
  }
}
