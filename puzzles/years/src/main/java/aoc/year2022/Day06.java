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
 * <p>Techniques: sliding window.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How large is the set of four letters that all differ?</i>
 *
 * <p>Slide a window of four along the signal, and stop when its letters make a set of four. The
 * answer is where the window ends, counted from 1.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Can the window's length be an argument?</i>
 *
 * <p>The same search works with the longer window. To do it in one pass, remember where each letter
 * was last seen: when it comes again, a run of different letters can start no earlier than just
 * after that place.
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
