package aoc.year2016;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.year2016.Assembunny.Mode;
import aoc.year2016.Instruction.Operation;
import aoc.years.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class AssembunnyTest {
  private static final List<String> LOOPS =
      List.of(
          "inc A;dec B;jnz B -2",
          "inc B;dec A;jnz B -2",
          "cpy D B;inc A;dec B;jnz B -2;dec C;jnz C -5",
          "cpy D C;jnz B 2;jnz 1 6;dec B;dec C;jnz C -4;inc A;jnz 1 -7");

  @Test
  void eachLoopIsRecognised() {
    for (String loop : LOOPS) {
      List<Instruction> program = parse(loop.toLowerCase(Locale.ROOT));
      assertThat(Loop.at(program)).as(loop).extracting(Loop::length).isEqualTo(program.size());
    }
  }

  @Test
  void loopsAndNearMissesEndAsWhenInterpreted() {
    Random random = new Random(12);
    int ended = 0;
    for (int i = 0; i < 4000; i++) {
      String text = program(random);
      Optional<List<Long>> expected = registersAfter(text, Mode.STEP_BY_STEP);
      if (expected.isPresent()) {
        assertThat(registersAfter(text, Mode.WITH_LOOPS)).as(text).isEqualTo(expected);
        ended++;
      }
    }
    assertThat(ended).isGreaterThan(1000);
  }

  @Test
  void aLoopThatCountsAwayFromZeroIsNotSkipped() {
    assertThat(registersAfter("cpy -3 b;inc a;dec b;jnz b -2", Mode.WITH_LOOPS)).isEmpty();
    assertThat(registersAfter("inc a;dec b;jnz b -2", Mode.WITH_LOOPS)).isEmpty();
  }

  @Test
  void aSignalThatGoesWrongLateIsNoClock() {
    // Every a but 3 breaks off after 500 pairs.
    String program = "dec a;dec a;dec a;cpy 500 b;out 0;out 1;dec b;jnz b -3;jnz a 2;jnz 1 -6";
    assertThat(new Day25().part1(Input.of(program.replace(';', '\n')))).isEqualTo(3L);
  }

  /** A loop whose registers may coincide, perhaps after a toggle of it or a jump into it. */
  private static String program(Random random) {
    List<String> registers = new ArrayList<>(List.of("a", "b", "c", "d"));
    StringBuilder text = new StringBuilder();
    registers.forEach(
        register -> text.append("cpy " + (random.nextInt(12) - 2) + " " + register + ";"));
    text.append(List.of("tgl ", "jnz 1 ", "jnz 0 ", "jnz 0 ").get(random.nextInt(4)))
        .append(1 + random.nextInt(8))
        .append(';');
    Collections.shuffle(registers, random);
    registers.set(
        random.nextInt(4),
        random.nextBoolean() ? registers.get(0) : random.nextBoolean() ? "3" : registers.get(3));
    String loop = LOOPS.get(random.nextInt(LOOPS.size()));
    for (int i = 0; i < 4; i++) {
      loop = loop.replace("ABCD".substring(i, i + 1), registers.get(i));
    }
    return text + loop;
  }

  private static Optional<List<Long>> registersAfter(String program, Mode mode) {
    Assembunny computer = new Assembunny(parse(program), mode, new Budget(5000, "endless"));
    try {
      computer.result();
      return Optional.of(computer.snapshot().registers());
    } catch (BadInputException e) {
      return Optional.empty();
    }
  }

  private static List<Instruction> parse(String program) {
    return Instruction.parseAll(
        Input.of(program.replace(';', '\n')), EnumSet.allOf(Operation.class));
  }
}
