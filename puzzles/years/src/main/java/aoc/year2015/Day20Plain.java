package aoc.year2015;

import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;

/** Day 20 by sending every elf down the street, which is made longer until a house gets enough. */
@AutoService(Day.class)
public final class Day20Plain extends Day {
  private static final int MOST_HOUSES = 1 << 23;

  @Override
  public Object part1(Input input) {
    return firstHouse(Day20.units(input, 10), Integer.MAX_VALUE);
  }

  @Override
  public Object part2(Input input) {
    return firstHouse(Day20.units(input, 11), Day20.VISITS);
  }

  private static int firstHouse(long wanted, int visits) {
    for (int houses = 2; houses <= MOST_HOUSES; houses *= 2) {
      int[] units = new int[houses];
      for (int elf = 1; elf < houses; elf++) {
        for (int visit = 1; visit <= visits && elf * visit < houses; visit++) {
          units[elf * visit] += elf;
        }
        // No later elf comes to this house.
        if (units[elf] >= wanted) {
          return elf;
        }
      }
    }
    throw new DeclinedException("it delivers to at most " + MOST_HOUSES + " houses");
  }
}
