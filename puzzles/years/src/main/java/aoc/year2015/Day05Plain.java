package aoc.year2015;

import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Day 5, with each rule as a regular expression. */
@AutoService(Day.class)
public final class Day05Plain extends Day {
  @Override
  public Object part1(Input input) {
    return Day05.strings(input)
        .filter(has("[aeiou].*[aeiou].*[aeiou]"))
        .filter(has("(.)\\1"))
        .filter(has("ab|cd|pq|xy").negate())
        .count();
  }

  @Override
  public Object part2(Input input) {
    return Day05.strings(input).filter(has("(..).*\\1")).filter(has("(.).\\1")).count();
  }

  private static Predicate<String> has(String regex) {
    return Pattern.compile(regex).asPredicate();
  }
}
