package aoc.internal.life.jobs;

import aoc.api.BadInputException;
import java.util.BitSet;

/** Reads an option's list of numbers and ranges, such as {@code 3..10,20,40}. */
public final class Numbers {
  private Numbers() {}

  /** The numbers in ascending order, each from min to max. */
  public static int[] parse(String option, String text, int min, int max) {
    BitSet numbers = new BitSet();
    for (String item : text.split(",", -1)) {
      int dots = item.indexOf("..");
      int first = number(option, dots < 0 ? item : item.substring(0, dots), min, max);
      int last = dots < 0 ? first : number(option, item.substring(dots + 2), min, max);
      if (last < first) {
        throw new BadInputException(option + ": the range " + item + " runs backwards");
      }
      numbers.set(first, last + 1);
    }
    int[] list = new int[numbers.cardinality()];
    for (int i = 0, number = -1; i < list.length; i++) {
      number = numbers.nextSetBit(number + 1);
      list[i] = number;
    }
    return list;
  }

  /** Whether the text is written as a list or a range, even if that has one member. */
  public static boolean isSeveral(String text) {
    return text.contains("..") || text.contains(",");
  }

  private static int number(String option, String text, int min, int max) {
    try {
      int number = Integer.parseInt(text.strip());
      if (number >= min && number <= max) {
        return number;
      }
    } catch (NumberFormatException e) {
      // Reported below, like a number out of range.
    }
    throw new BadInputException(
        option
            + ": expected a number from "
            + min
            + " to "
            + max
            + ", or a range like 3..10, but found '"
            + text
            + "'");
  }
}
