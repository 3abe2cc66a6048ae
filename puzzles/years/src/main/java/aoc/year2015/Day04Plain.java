package aoc.year2015;

import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.years.Md5;
import com.google.auto.service.AutoService;

/** Day 4, one number after another, with the JDK's MD5. */
@AutoService(Day.class)
public final class Day04Plain extends Day {
  private static final Parameter ZEROS = Day04.ZEROS;

  @Override
  public Object part1(Input input) {
    return new Md5().nextWithZeros(Md5.key(input), input.getInt(ZEROS, 1, 8), 1);
  }

  @Override
  public Object part2(Input input) {
    return part1(input);
  }
}
