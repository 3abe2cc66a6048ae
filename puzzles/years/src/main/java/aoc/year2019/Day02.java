package aoc.year2019;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Day 2: 1202 Program Alarm.
 *
 * <p>Techniques: Intcode, brute force.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Is the number after an opcode a value, or the place of a value?</i>
 *
 * <p>All three are places, so reading an operand takes two look-ups in the array. Move on by four
 * after each instruction. The two replacements before the run are for your real input only, not for
 * the examples.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How many pairs of noun and verb are there?</i>
 *
 * <p>There are only ten thousand, so try them all. A run changes the memory, so each needs a fresh
 * copy of the program.
 *
 * <h2>The code</h2>
 *
 * <p>It assumes nothing about what the program computes. The computer is {@link Intcode}.
 */
@AutoService(Day.class)
public final class Day02 extends Day {
  static final Parameter NOUN = Parameter.of("noun", 12, "the value for address 1 in part 1");
  static final Parameter VERB = Parameter.of("verb", 2, "the value for address 2 in part 1");
  static final Parameter OUTPUT =
      Parameter.of("output", 19_690_720, "the output that part 2 looks for");

  @Override
  public List<Example> examples() {
    // It computes 1000 * noun + verb + 19650713, so the noun is 40 and the verb 7.
    return List.of(
        Example.of("1,0,0,3,2,1,17,0,1,0,2,0,1,0,18,0,99,1000,19650713\n")
            .part1(19662715)
            .part2(4007));
  }

  @Override
  public Object part1(Input input) {
    return output(Intcode.load(input), input.getInt(NOUN), input.getInt(VERB));
  }

  @Override
  public Object part2(Input input) {
    Intcode program = Intcode.load(input);
    int wanted = input.getInt(OUTPUT);
    int[] pairs =
        IntStream.range(0, 100 * 100)
            .filter(pair -> output(program.copy(), pair / 100, pair % 100) == wanted)
            .toArray();
    if (pairs.length != 1) {
      throw new BadInputException(
          "expected one noun and verb that give " + wanted + ", but found " + pairs.length);
    }
    return pairs[0];
  }

  private static long output(Intcode computer, int noun, int verb) {
    computer.set(1, noun);
    computer.set(2, verb);
    computer.finish();
    return computer.get(0);
  }
}
