package aoc.year2023;

import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.year2023.Day12.Row;
import com.google.auto.service.AutoService;
import java.util.HashMap;
import java.util.Map;

/** Day 12 by recursion over what is left of a row, with each count remembered. */
@AutoService(Day.class)
public final class Day12Plain extends Day {
  /** The recursion goes one call deeper for each spring. */
  private static final int MOST_SPRINGS = 1000;

  @Override
  public Object part1(Input input) {
    return total(input, 1);
  }

  @Override
  public Object part2(Input input) {
    return total(input, Day12.COPIES);
  }

  private static long total(Input input, int copies) {
    return Day12.parse(input).stream()
        .mapToLong(row -> arrangements(row.unfolded(copies)))
        .reduce(0, Math::addExact);
  }

  /** A row from one spring on, and its groups from one group on. */
  private record Rest(int spring, int group) {}

  private static long arrangements(Row row) {
    if (row.springs().length() > MOST_SPRINGS) {
      throw new DeclinedException("it takes at most " + MOST_SPRINGS + " springs in a row");
    }
    return count(row, new Rest(0, 0), new HashMap<>());
  }

  private static long count(Row row, Rest rest, Map<Rest, Long> known) {
    int spring = rest.spring();
    int group = rest.group();
    if (group == row.groups().length) {
      return row.springs().indexOf('#', spring) < 0 ? 1 : 0;
    }
    if (spring == row.springs().length()) {
      return 0;
    }
    Long count = known.get(rest);
    if (count == null) {
      int size = row.groups()[group];
      long ifItWorks =
          row.springs().charAt(spring) == '#' ? 0 : count(row, new Rest(spring + 1, group), known);
      long ifAGroupBegins =
          fits(row.springs(), spring, size)
              ? count(row, new Rest(spring + size + 1, group + 1), known)
              : 0;
      count = Math.addExact(ifItWorks, ifAGroupBegins);
      known.put(rest, count);
    }
    return count;
  }

  /** Whether a group can begin at a spring, and have a working one after it. */
  private static boolean fits(String springs, int start, int size) {
    return size <= springs.indexOf('.', start) - start && springs.charAt(start + size) != '#';
  }
}
