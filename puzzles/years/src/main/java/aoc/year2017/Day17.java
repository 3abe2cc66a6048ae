package aoc.year2017;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * Day 17: Spinlock.
 *
 * <p>Techniques: simulation, modular arithmetic.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Where do you land after many steps round a circle of known size?</i>
 *
 * <p>At the remainder of your position plus the steps, by the size. Insert the new value just after
 * that place in an ordinary list, and make it your position. The value that is asked for follows
 * the last one inserted, round the end of the list if need be.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Does the value 0 ever move?</i>
 *
 * <p>Nothing is ever inserted before it, so it stays at index 0, and you want the last value that
 * lands at index 1. That needs no list: keep only your position and the size that the list would
 * have.
 *
 * <h2>The code</h2>
 *
 * <p>A value can land at index 1 only when the position wraps around, so all the insertions up to
 * the next wrap are skipped at once.
 */
@AutoService(Day.class)
public final class Day17 extends Day {
  static final Parameter INSERTIONS =
      Parameter.of("insertions", 2017, "the last value inserted").inPart2(50_000_000);

  @Override
  public List<Example> examples() {
    return List.of(Example.of("7\n").with(INSERTIONS, 2017).part1(208).part2(1667));
  }

  @Override
  public Object part1(Input input) {
    int steps = steps(input);
    int last = input.getInt(INSERTIONS, 1, 100_000);
    List<Integer> buffer = new ArrayList<>(List.of(0));
    int position = 0;
    for (int value = 1; value <= last; value++) {
      position = (position + steps) % value + 1;
      buffer.add(position, value);
    }
    return buffer.get((position + 1) % buffer.size());
  }

  @Override
  public Object part2(Input input) {
    int steps = steps(input);
    int last = input.getInt(INSERTIONS, 1, 1_000_000_000);
    int afterZero = 1;
    // The next value to insert is also the size of the buffer.
    for (int value = 1, position = 0; value <= last && steps > 0; ) {
      position = (position + steps) % value + 1;
      if (position == 1) {
        afterZero = value;
      }
      value++;
      int withoutWrap = (value - position - 1) / steps;
      position += withoutWrap * (steps + 1);
      value += withoutWrap;
    }
    return afterZero;
  }

  private static int steps(Input input) {
    return input.trimmed().line().toInt(0, 1_000_000);
  }
}
