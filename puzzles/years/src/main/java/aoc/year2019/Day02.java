package aoc.year2019;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Day 2: 1202 Program Alarm.
 *
 * <p>Techniques: Intcode, brute force, closed form.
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
 * <p>{@link Day02Plain} tries them all. Part 2 here runs the program once, on formulas in place of
 * numbers:
 *
 * <pre>{@code
 * 2,1,13,3     [3] = [1] * [13]     7 * noun, where address 13 holds 7
 * 1,3,2,0      [0] = [3] + [2]      7 * noun + verb
 * }</pre>
 *
 * <p>Real programs leave such a linear formula, so only a pair that satisfies it needs a run. A
 * product of two unknowns, or a value from an unknown address, has no formula. If one of those
 * reaches the output, or the program's course depends on the noun or the verb, all pairs are tried
 * after all. The computer is {@link Intcode}.
 */
@AutoService(Day.class)
public final class Day02 extends Day {
  static final Parameter NOUN = Parameter.of("noun", 12, "the value for address 1 in part 1");
  static final Parameter VERB = Parameter.of("verb", 2, "the value for address 2 in part 1");
  static final Parameter OUTPUT =
      Parameter.of("output", 19_690_720, "the output that part 2 looks for");
  static final int VALUES = 100;
  private static final int MOST_INSTRUCTIONS = 10_000;

  /** So many nouns, plus so many verbs, plus a constant. */
  private record Formula(long nouns, long verbs, long constant) {
    boolean isConstant() {
      return nouns == 0 && verbs == 0;
    }

    Optional<Formula> plus(Formula other) {
      return Optional.of(
          new Formula(
              Math.addExact(nouns, other.nouns),
              Math.addExact(verbs, other.verbs),
              Math.addExact(constant, other.constant)));
    }

    Optional<Formula> times(Formula other) {
      if (!other.isConstant()) {
        return isConstant() ? other.times(this) : Optional.empty();
      }
      return Optional.of(
          new Formula(
              Math.multiplyExact(nouns, other.constant),
              Math.multiplyExact(verbs, other.constant),
              Math.multiplyExact(constant, other.constant)));
    }

    /** It may wrap round, but only for a pair that the computer then refuses. */
    long at(int noun, int verb) {
      return nouns * noun + verbs * verb + constant;
    }
  }

  /** A memory of formulas. A cell is empty if what it holds has none. */
  private record Memory(Intcode program, Map<Long, Optional<Formula>> written) {
    Optional<Formula> get(long address) {
      return written.getOrDefault(address, Optional.of(new Formula(0, 0, program.get(address))));
    }

    Optional<Long> number(long address) {
      return get(address).filter(Formula::isConstant).map(Formula::constant);
    }

    Optional<Formula> operand(long address) {
      return number(address).flatMap(this::get);
    }
  }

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
    Optional<Formula> found = formula(program);
    if (found.isEmpty()) {
      return Day02Plain.tryAll(program, wanted);
    }
    Formula formula = found.get();
    List<Integer> pairs = new ArrayList<>();
    for (int noun = 0; noun < VALUES; noun++) {
      for (int verb = 0; verb < VALUES; verb++) {
        if (formula.at(noun, verb) == wanted && output(program.copy(), noun, verb) == wanted) {
          pairs.add(VALUES * noun + verb);
        }
      }
    }
    return only(pairs, wanted);
  }

  /** What the program leaves at address 0, if one linear formula gives that for all pairs. */
  private static Optional<Formula> formula(Intcode program) {
    Memory memory = new Memory(program, new HashMap<>());
    memory.written().put(1L, Optional.of(new Formula(1, 0, 0)));
    memory.written().put(2L, Optional.of(new Formula(0, 1, 0)));
    for (int at = 0; at < 4 * MOST_INSTRUCTIONS; at += 4) {
      long opcode = memory.number(at).orElse(0L);
      if (opcode == 99) {
        return memory.get(0);
      }
      Optional<Long> target = memory.number(at + 3);
      if ((opcode != 1 && opcode != 2) || target.isEmpty()) {
        break;
      }
      Optional<Formula> first = memory.operand(at + 1);
      Optional<Formula> second = memory.operand(at + 2);
      memory
          .written()
          .put(target.get(), first.flatMap(a -> second.flatMap(opcode == 1 ? a::plus : a::times)));
    }
    return Optional.empty();
  }

  static int only(List<Integer> pairs, int wanted) {
    if (pairs.size() != 1) {
      throw new BadInputException(
          "expected one noun and verb that give " + wanted + ", but found " + pairs.size());
    }
    return pairs.get(0);
  }

  static long output(Intcode computer, int noun, int verb) {
    computer.set(1, noun);
    computer.set(2, verb);
    computer.finish();
    return computer.get(0);
  }
}
