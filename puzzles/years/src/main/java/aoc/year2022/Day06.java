package aoc.year2022;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 6: Tuning Trouble.
 *
 * <p>Remember where each letter was last seen. A run of different letters can start no earlier than
 * just after that, so one pass finds the first run that is long enough.
 */
@AutoService(Day.class)
public final class Day06 extends Day {
  private static final String LETTERS = "abcdefghijklmnopqrstuvwxyz";

  @Override
  public List<Example> examples() {
    return List.of(Example.of("aabcddefghijklmnopqq\n").part1(5).part2(19));
  }

  @Override
  public Object part1(Input input) {
    return endOfMarker(input, 4);
  }

  @Override
  public Object part2(Input input) {
    return endOfMarker(input, 14);
  }

  private static int endOfMarker(Input input, int length) {
    String signal = input.trimmed().line().only(LETTERS);
    int[] afterLast = new int[LETTERS.length()];
    for (int start = 0, end = 1; end <= signal.length(); end++) {
      int letter = signal.charAt(end - 1) - 'a';
      start = Math.max(start, afterLast[letter]);
      afterLast[letter] = end;
      if (end - start == length) {
        return end;
      }
    }
    throw new BadInputException("no " + length + " characters in a row are all different");
  }
}
