package aoc.year2021;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Different numbers of twelve bits. No column has as many zeros as ones. While the search for the
 * CO2 rating has several numbers left, they never all agree on the next bit, since the rarer value
 * would then keep none of them.
 */
@AutoService(Generator.class)
public final class Day03Generator implements Generator {
  private static final int BITS = 12;
  private static final int REAL_COUNT = 1000;

  /** Leaves half of all numbers free. */
  private static final int MOST = 1 << (BITS - 1);

  @Override
  public String generate(Choices choices) {
    List<String> numbers =
        choices.list(
            Math.min(MOST, choices.count(3, REAL_COUNT)), Names.unused(choices, "01", BITS, BITS));
    // A short report of even length would nearly always have a tied column.
    if (numbers.size() < REAL_COUNT && numbers.size() % 2 == 0) {
      numbers.remove(numbers.size() - 1);
    }
    keepTheSearchGoing(numbers);
    choices.assume(
        IntStream.range(0, BITS)
            .allMatch(bit -> 2 * having(numbers, bit, '1').size() != numbers.size()));
    return String.join("\n", numbers);
  }

  /** Follows the rarer bits, and flips a bit of one number where all that are left agree. */
  private static void keepTheSearchGoing(List<String> numbers) {
    List<String> left = numbers;
    for (int bit = 0; left.size() > 1; bit++) {
      List<String> zeros = having(left, bit, '0');
      List<String> ones = having(left, bit, '1');
      if (zeros.isEmpty() || ones.isEmpty()) {
        StringBuilder flipped = new StringBuilder(left.get(0));
        flipped.setCharAt(bit, zeros.isEmpty() ? '0' : '1');
        numbers.set(numbers.indexOf(left.get(0)), flipped.toString());
        return;
      }
      left = zeros.size() <= ones.size() ? zeros : ones;
    }
  }

  private static List<String> having(List<String> numbers, int bit, char value) {
    return numbers.stream().filter(number -> number.charAt(bit) == value).toList();
  }
}
