package aoc.year2019;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Combinations;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Day 7: Amplification Circuit.
 *
 * <p>Techniques: Intcode, brute force.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>In how many orders can five phases stand?</i>
 *
 * <p>There are 120, so try every one. Each amplifier runs a fresh copy of the program, and gets two
 * inputs: its phase first, and then the signal.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What should a computer do when it wants input that is not there yet?</i>
 *
 * <p>It should pause, keeping its memory and its pointer. Then the five need no threads: they take
 * turns, each passing on what it has put out, until the last one halts. Each gets its phase only
 * once, at the start.
 *
 * <h2>The code</h2>
 *
 * <p>The computer that pauses is {@link Intcode}.
 */
@AutoService(Day.class)
public final class Day07 extends Day {

  @Override
  public List<Example> examples() {
    // An amplifier doubles the signal and adds its phase. With a phase from 5 up it does so twice.
    return List.of(
        Example.of(
                "3,29,107,4,29,30,3,31,1002,31,2,31,1,31,29,31,4,31,1006,30,28,1101,0,0,30,"
                    + "1106,0,6,99,0,0,0\n")
            .part1(98)
            .part2(8349));
  }

  @Override
  public Object part1(Input input) {
    return highest(input, List.of(0, 1, 2, 3, 4), amplifiers -> pass(amplifiers, List.of(0L)));
  }

  @Override
  public Object part2(Input input) {
    return highest(input, List.of(5, 6, 7, 8, 9), Day07::feedBack);
  }

  /** The wiring gives the last signals that leave the last amplifier. */
  private static long highest(
      Input input, List<Integer> phases, Function<List<Intcode>, List<Long>> wiring) {
    Intcode program = Intcode.load(input);
    return Combinations.permutations(phases)
        .map(
            order -> wiring.apply(order.stream().map(phase -> program.copy().send(phase)).toList()))
        .mapToLong(Day07::last)
        .max()
        .orElseThrow();
  }

  private static List<Long> feedBack(List<Intcode> amplifiers) {
    List<Long> latest = List.of();
    for (List<Long> signals = pass(amplifiers, List.of(0L));
        !signals.isEmpty();
        signals = pass(amplifiers, signals)) {
      latest = signals;
    }
    amplifiers.get(amplifiers.size() - 1).finish();
    return latest;
  }

  private static List<Long> pass(List<Intcode> amplifiers, List<Long> first) {
    List<Long> signals = new ArrayList<>(first);
    for (Intcode amplifier : amplifiers) {
      signals.forEach(amplifier::send);
      signals.clear();
      while (amplifier.hasOutput()) {
        signals.add(amplifier.read());
      }
    }
    return signals;
  }

  private static long last(List<Long> signals) {
    if (signals.isEmpty()) {
      throw new BadInputException("no signal reaches the thrusters");
    }
    return signals.get(signals.size() - 1);
  }
}
