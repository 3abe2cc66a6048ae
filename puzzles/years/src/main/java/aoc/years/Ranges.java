package aoc.years;

import aoc.api.Line;
import aoc.toolkit.Interval;
import java.util.List;

/** Reads ranges of IDs or addresses, as several puzzles write them. */
public final class Ranges {
  private Ranges() {}

  /** Reads a range such as "3-5", whose ends must be in order and lie from 0 to {@code most}. */
  public static Interval parse(Line range, long most) {
    List<Line> ends = range.fields("{}-{}");
    long first = ends.get(0).toLong(0, most);
    return new Interval(first, ends.get(1).toLong(first, most));
  }
}
