package aoc.year2016;

import static java.util.stream.Collectors.joining;

import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.years.Md5;
import com.google.auto.service.AutoService;
import java.util.Iterator;
import java.util.stream.Stream;

/** Day 5, one index after another, with the JDK's MD5. */
@AutoService(Day.class)
public final class Day05Plain extends Day {
  private static final Parameter ZEROS = Day05.ZEROS;

  @Override
  public Object part1(Input input) {
    return afterZeros(input)
        .limit(Day05.LENGTH)
        .map(digits -> digits.substring(0, 1))
        .collect(joining());
  }

  @Override
  public Object part2(Input input) {
    StringBuilder password = new StringBuilder("_".repeat(Day05.LENGTH));
    for (Iterator<String> hashes = afterZeros(input).iterator(); password.indexOf("_") >= 0; ) {
      String digits = hashes.next();
      int place = digits.charAt(0) - '0';
      if (place < Day05.LENGTH && password.charAt(place) == '_') {
        password.setCharAt(place, digits.charAt(1));
      }
    }
    return password;
  }

  /** The hashes that start with the zeros, without those. */
  private static Stream<String> afterZeros(Input input) {
    Md5 md5 = new Md5();
    String door = Md5.key(input);
    int zeros = input.getInt(ZEROS, 1, 6);
    return Stream.iterate(
            md5.nextWithZeros(door, zeros, 0), index -> md5.nextWithZeros(door, zeros, index + 1))
        .map(index -> md5.hex(door + index).substring(zeros));
  }
}
