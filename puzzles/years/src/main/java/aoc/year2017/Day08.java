package aoc.year2017;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Day 8: I Heard You Like Registers.
 *
 * <p>Techniques: interpreters, parsing.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Do you need to know the registers' names in advance?</i>
 *
 * <p>No: keep a map from names to values, in which a missing name counts as zero. There are no
 * jumps, so carry out each line as you read it. The register that is tested is often not the one
 * that is changed, and amounts can be negative.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>At which moments can a new record be set?</i>
 *
 * <p>Only when a register is written. So keep one more number, the highest so far, and compare it
 * with each value that you store.
 *
 * <h2>The code</h2>
 *
 * <p>A register exists from its first mention, with the value 0.
 */
@AutoService(Day.class)
public final class Day08 extends Day {
  private record Largest(long atEnd, long ever) {}

  private final Function<Input, Largest> largest = shared(Day08::run);

  @Override
  public List<Example> examples() {
    // x becomes 8, y becomes 3, x falls to 2, and the last line is skipped.
    return List.of(
        Example.of("x inc 8 if y == 0\ny dec -3 if x >= 8\nx dec 6 if y != 0\ny inc 50 if x < 2\n")
            .part1(3)
            .part2(8));
  }

  @Override
  public Object part1(Input input) {
    return largest.apply(input).atEnd();
  }

  @Override
  public Object part2(Input input) {
    return largest.apply(input).ever();
  }

  private static Largest run(Input input) {
    Map<String, Long> registers = new HashMap<>();
    long ever = 0;
    for (Line line : Require.lines(input)) {
      List<Line> fields = line.fields("{} {} {} if {} {} {}");
      String target = fields.get(0).only(Require.LETTERS);
      long sign = Require.oneOf(fields.get(1), List.of("inc", "dec")) == 0 ? 1 : -1;
      long change = sign * fields.get(2).toInt();
      long tested = registers.computeIfAbsent(fields.get(3).only(Require.LETTERS), name -> 0L);
      boolean applies = holds(tested, fields.get(4), fields.get(5).toInt());
      ever = Math.max(ever, registers.merge(target, applies ? change : 0, Long::sum));
    }
    return new Largest(Collections.max(registers.values()), ever);
  }

  private static boolean holds(long left, Line comparison, long right) {
    return switch (comparison.text()) {
      case "<" -> left < right;
      case "<=" -> left <= right;
      case "==" -> left == right;
      case "!=" -> left != right;
      case ">=" -> left >= right;
      case ">" -> left > right;
      default -> throw comparison.expected("a comparison");
    };
  }
}
