package aoc.year2018;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Day 16: Chronal Classification.
 *
 * <p>Techniques: interpreters, constraint solving.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What is the easiest way to learn whether an operation fits a sample?</i>
 *
 * <p>Run it on a copy of the registers from before, and compare all four with those from after. The
 * sixteen operations are only seven calculations, with each input taken either as a register's
 * number or as it stands. The sample's own opcode number plays no part here.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>If one number can only mean one operation, what does that tell you about the other
 * numbers?</i>
 *
 * <p>None of them can mean it. Give each number the operations that fit all of its samples.
 * Whenever a number has one left, strike that one from all the others, until every number is
 * settled; then run the program.
 *
 * <h2>The code</h2>
 *
 * <p>The operations are the {@link Opcode}s. Only the numbers that the program uses need to be
 * settled.
 */
@AutoService(Day.class)
public final class Day16 extends Day {
  private static final int REGISTERS = 4;
  private static final int LARGEST = 1_000_000;

  private record Instruction(int number, int a, int b, int c, Line source) {}

  private record Sample(int number, Set<Opcode> fitting) {}

  private record Manual(List<Sample> samples, List<Instruction> program) {}

  private final Function<Input, Manual> parsed = shared(Day16::parse);

  @Override
  public List<Example> examples() {
    // Number 4 can only be mulr, and 9 only seti. Many opcodes fit the third sample.
    return List.of(
        Example.of(
"""
Before: [3, 5, 0, 0]
4 0 1 2
After:  [3, 5, 15, 0]

Before: [1, 1, 1, 1]
9 3 0 0
After:  [3, 1, 1, 1]

Before: [1, 1, 0, 0]
2 0 1 3
After:  [1, 1, 0, 1]



9 3 0 0
9 2 0 1
4 0 1 0
""")
            .part1(1)
            .part2(6));
  }

  @Override
  public Object part1(Input input) {
    return parsed.apply(input).samples().stream()
        .filter(sample -> sample.fitting().size() >= 3)
        .count();
  }

  @Override
  public Object part2(Input input) {
    Manual manual = parsed.apply(input);
    if (manual.program().isEmpty()) {
      throw new BadInputException("there is no test program");
    }
    List<Set<Opcode>> candidates = candidates(manual.samples());
    long[] registers = new long[REGISTERS];
    for (Instruction step : manual.program()) {
      Set<Opcode> left = candidates.get(step.number());
      if (left.size() != 1) {
        throw step.source().error("the samples leave " + left.size() + " meanings for this opcode");
      }
      Opcode opcode = left.iterator().next();
      if (!opcode.accepts(step.a(), step.b(), REGISTERS)) {
        throw step.source().error("this reads a register that does not exist");
      }
      registers[step.c()] = opcode.result(registers, step.a(), step.b());
    }
    return registers[0];
  }

  private static List<Set<Opcode>> candidates(List<Sample> samples) {
    List<Set<Opcode>> candidates =
        Stream.<Set<Opcode>>generate(() -> EnumSet.allOf(Opcode.class))
            .limit(Opcode.values().length)
            .toList();
    samples.forEach(sample -> candidates.get(sample.number()).retainAll(sample.fitting()));
    // Every pass settles another number, if any can be.
    for (int pass = 0; pass < candidates.size(); pass++) {
      for (int settled = 0; settled < candidates.size(); settled++) {
        for (int other = 0; other < candidates.size(); other++) {
          if (other != settled && candidates.get(settled).size() == 1) {
            candidates.get(other).removeAll(candidates.get(settled));
          }
        }
      }
    }
    if (candidates.contains(Set.of())) {
      throw new BadInputException("the samples contradict each other");
    }
    return candidates;
  }

  private static Manual parse(Input input) {
    List<Line> lines = Require.lines(input).stream().filter(line -> line.length() > 0).toList();
    List<Sample> samples = new ArrayList<>();
    int at = 0;
    for (; at == 0 || (at < lines.size() && lines.get(at).startsWith("B")); at += 3) {
      long[] before = registers(lines.get(at), "Before: ");
      if (at + 2 >= lines.size()) {
        throw lines.get(at).error("this sample is cut short");
      }
      samples.add(
          sample(before, instruction(lines.get(at + 1)), registers(lines.get(at + 2), "After:  ")));
    }
    return new Manual(samples, lines.stream().skip(at).map(Day16::instruction).toList());
  }

  private static Sample sample(long[] before, Instruction step, long[] after) {
    Set<Opcode> fitting = EnumSet.noneOf(Opcode.class);
    long[] result = before.clone();
    for (Opcode opcode : Opcode.values()) {
      if (opcode.accepts(step.a(), step.b(), REGISTERS)) {
        result[step.c()] = opcode.result(before, step.a(), step.b());
        if (Arrays.equals(result, after)) {
          fitting.add(opcode);
        }
      }
    }
    return new Sample(step.number(), fitting);
  }

  private static long[] registers(Line line, String label) {
    return Arrays.stream(line.ints(label + "[{}, {}, {}, {}]", 0, LARGEST))
        .asLongStream()
        .toArray();
  }

  private static Instruction instruction(Line line) {
    List<Line> fields = line.fields("{} {} {} {}");
    return new Instruction(
        fields.get(0).toInt(0, 15),
        fields.get(1).toInt(0, LARGEST),
        fields.get(2).toInt(0, LARGEST),
        fields.get(3).toInt(0, REGISTERS - 1),
        line);
  }
}
