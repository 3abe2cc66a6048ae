package aoc.year2020;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Day 8: Handheld Halting.
 *
 * <p>Techniques: interpreters, cycle detection.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How do you notice that an instruction is about to run again?</i>
 *
 * <p>Keep the accumulator, the index of the next instruction, and a set of the indexes that have
 * run. Test the set before you carry an instruction out, not after.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How many different repairs are there to try?</i>
 *
 * <p>One for each jump and each no-op, which is a few hundred. Make one swap, run the program until
 * it repeats an instruction or steps just past its last, and undo the swap before you try the next.
 *
 * <h2>The code</h2>
 *
 * <p>No jump depends on the accumulator, so a line that once led into a loop always will. Part 2
 * therefore tries the swaps along the original path with one shared set of visited lines, and runs
 * each line at most twice in all.
 */
@AutoService(Day.class)
public final class Day08 extends Day {
  private record Instruction(String operation, int argument) {
    static Instruction parse(Line line) {
      List<Line> fields = line.fields("{} {}");
      if (!List.of("acc", "jmp", "nop").contains(fields.get(0).text())) {
        throw fields.get(0).expected("acc, jmp or nop");
      }
      return new Instruction(
          fields.get(0).text(), fields.get(1).toInt(-1_000_000_000, 1_000_000_000));
    }

    Instruction swapped() {
      return operation.equals("acc")
          ? this
          : new Instruction(operation.equals("jmp") ? "nop" : "jmp", argument);
    }
  }

  private record State(int line, long accumulator) {
    State after(Instruction instruction) {
      return switch (instruction.operation()) {
        case "acc" -> new State(line + 1, accumulator + instruction.argument());
        case "jmp" -> new State(line + instruction.argument(), accumulator);
        default -> new State(line + 1, accumulator);
      };
    }
  }

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of(
                """
            acc +7
            jmp +3
            acc -2
            jmp +0
            acc +10
            jmp -3
            acc +5
            """)
            .part1(15)
            .part2(22));
  }

  @Override
  public Object part1(Input input) {
    List<Instruction> program = program(input);
    List<State> path = loopingPath(program);
    return path.get(path.size() - 1).accumulator();
  }

  @Override
  public Object part2(Input input) {
    List<Instruction> program = program(input);
    List<State> path = loopingPath(program);
    BitSet doomed = new BitSet();
    path.forEach(state -> doomed.set(state.line()));
    for (State state : path) {
      List<State> detour = run(program, state.after(program.get(state.line()).swapped()), doomed);
      State end = detour.get(detour.size() - 1);
      if (end.line() == program.size()) {
        return end.accumulator();
      }
    }
    throw new BadInputException("no swap of one jmp or nop makes the program end");
  }

  private static List<State> loopingPath(List<Instruction> program) {
    List<State> path = run(program, new State(0, 0), new BitSet());
    int last = path.get(path.size() - 1).line();
    if (last < 0 || last >= program.size()) {
      throw new BadInputException("expected a program that loops, but this one runs out of lines");
    }
    return path;
  }

  /**
   * The states up to the first on a visited line or outside the program; marks the lines it runs.
   */
  private static List<State> run(List<Instruction> program, State start, BitSet visited) {
    List<State> path = new ArrayList<>(List.of(start));
    for (State state = start;
        state.line() >= 0 && state.line() < program.size() && !visited.get(state.line()); ) {
      visited.set(state.line());
      state = state.after(program.get(state.line()));
      path.add(state);
    }
    return path;
  }

  private static List<Instruction> program(Input input) {
    return input.trimmed().lines().stream().map(Instruction::parse).toList();
  }
}
