package aoc.year2016;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Counter;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Comparator;
import java.util.List;

/**
 * Day 6: Signals and Noise.
 *
 * <p>Techniques: counting.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What do you see if you read the messages downwards?</i>
 *
 * <p>Each column is many noisy copies of one letter. Count the letters of each column separately,
 * and take the commonest.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which letters of a column may be called its rarest?</i>
 *
 * <p>Only those that occur in it. Use the same counts and take the least, but if you count in an
 * array, pass over the letters whose count is zero.
 *
 * <h2>The code</h2>
 *
 * <p>A tie would leave the message open, and is refused.
 */
@AutoService(Day.class)
public final class Day06 extends Day {
  @Override
  public List<Example> examples() {
    return List.of(Example.of("eaf\nelk\nilf\n").part1("elf").part2("iak"));
  }

  @Override
  public Object part1(Input input) {
    return message(input, Comparator.reverseOrder());
  }

  @Override
  public Object part2(Input input) {
    return message(input, Comparator.naturalOrder());
  }

  private static String message(Input input, Comparator<Long> bestCountFirst) {
    CharGrid columns =
        CharGrid.of(input.trimmed().lines(), "abcdefghijklmnopqrstuvwxyz").transposed();
    StringBuilder message = new StringBuilder();
    for (int column = 0; column < columns.height(); column++) {
      Counter<Character> letters = Counter.ofChars(columns.row(column));
      List<Character> ranked =
          letters.asMap().keySet().stream()
              .sorted(Comparator.comparing(letters::get, bestCountFirst))
              .toList();
      if (ranked.size() > 1 && letters.get(ranked.get(0)) == letters.get(ranked.get(1))) {
        throw new BadInputException(
            "the letters "
                + ranked.get(0)
                + " and "
                + ranked.get(1)
                + " tie in column "
                + (column + 1));
      }
      message.append(ranked.get(0));
    }
    return message.toString();
  }
}
