package aoc.year2019;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Day 1: The Tyranny of the Rocket Equation.
 *
 * <p>Techniques: simulation.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Do you round before or after adding the modules up?</i>
 *
 * <p>Round before: work out each module's fuel alone, and add the results. Division of whole
 * numbers already rounds down.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What if you treat the fuel as one more mass?</i>
 *
 * <p>For each module alone, feed each amount of fuel back into the formula, and add up the results
 * as long as they are positive. The last, negative one must not be added.
 */
@AutoService(Day.class)
public final class Day01 extends Day {

  @Override
  public List<Example> examples() {
    // 100 needs 31, which needs 8. 30 needs 8.
    return List.of(Example.of("100\n30\n").part1(39).part2(47));
  }

  @Override
  public Object part1(Input input) {
    return masses(input).map(Day01::fuel).sum();
  }

  @Override
  public Object part2(Input input) {
    return masses(input)
        .flatMap(mass -> LongStream.iterate(fuel(mass), fuel -> fuel > 0, Day01::fuel))
        .sum();
  }

  private static long fuel(long mass) {
    return mass / 3 - 2;
  }

  private static LongStream masses(Input input) {
    return Require.lines(input).stream().mapToLong(line -> line.toInt(0, Integer.MAX_VALUE));
  }
}
