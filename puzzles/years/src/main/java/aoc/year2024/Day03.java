package aoc.year2024;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Day 3: Mull It Over.
 *
 * <p>Techniques: parsing.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which tool finds a pattern amid noise?</i>
 *
 * <p>A regular expression, with a group of one to three digits for each number. Escape the
 * brackets, allow no spaces, and search the whole input, which has several lines.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Can one search give you three kinds of instruction in order?</i>
 *
 * <p>Add the two switches to the pattern as alternatives, and keep a flag while you go through the
 * matches. The flag carries over from one line to the next.
 */
@AutoService(Day.class)
public final class Day03 extends Day {
  private static final Pattern INSTRUCTION =
      Pattern.compile("mul\\((\\d{1,3}),(\\d{1,3})\\)|do\\(\\)|don't\\(\\)");

  private record Sums(long all, long enabled) {}

  private final Function<Input, Sums> sums = shared(Day03::run);

  @Override
  public List<Example> examples() {
    // 21, 100 and 6 are intact, and the 100 is switched off.
    return List.of(
        Example.of("mul(3,7)#mul(1234,2)don't()\nmul(10,10)mul(4, 4)do()+mul(6,1)\n")
            .part1(127)
            .part2(27));
  }

  @Override
  public Object part1(Input input) {
    return sums.apply(input).all();
  }

  @Override
  public Object part2(Input input) {
    return sums.apply(input).enabled();
  }

  private static Sums run(Input input) {
    long all = 0;
    long enabled = 0;
    boolean on = true;
    for (Matcher found = INSTRUCTION.matcher(input.text()); found.find(); ) {
      if (found.group(1) == null) {
        on = found.group().equals("do()");
      } else {
        int product = Integer.parseInt(found.group(1)) * Integer.parseInt(found.group(2));
        all += product;
        enabled += on ? product : 0;
      }
    }
    return new Sums(all, enabled);
  }
}
