package aoc.year2015;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * Day 6: Probably a Fire Hazard.
 *
 * <p>Techniques: grids, simulation, coordinate compression.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Are a million lights really too many to keep?</i>
 *
 * <p>They are not: keep an array with a cell for each light, and for each instruction visit every
 * cell of its rectangle. Both corners belong to the rectangle, which is the usual slip.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What must a cell hold now, and what may never happen to it?</i>
 *
 * <p>Let each cell hold a number, change it by the instruction's amount, and add all the cells up
 * at the end. A light that is dark stays at zero when it is turned down, so the order of the
 * instructions matters, and you cannot just add up areas.
 *
 * <h2>The code</h2>
 *
 * <p>Rows are alike until a rectangle starts or ends. So one row is worked out for each such band
 * of rows, and counted as often as the band is high.
 */
@AutoService(Day.class)
public final class Day06 extends Day {
  private static final int SIZE = 1000;

  private enum Action {
    TURN_ON,
    TURN_OFF,
    TOGGLE
  }

  /** The columns and rows run from the first up to, but not including, the second. */
  private record Instruction(Action action, int left, int right, int top, int bottom) {}

  @Override
  public List<Example> examples() {
    // Of 100 lights, the toggle puts out 25 and lights 75 others. Then one of the 25 is turned off.
    return List.of(
        Example.of(
                "turn on 10,10 through 19,19\ntoggle 15,15 through 24,24\nturn off 0,15 through 15,15\n")
            .part1(145)
            .part2(294));
  }

  @Override
  public Object part1(Input input) {
    return total(input, Day06::switchLights);
  }

  @Override
  public Object part2(Input input) {
    return total(input, Day06::dimLights);
  }

  private static void switchLights(Instruction instruction, int[] row) {
    switch (instruction.action()) {
      case TURN_ON -> Arrays.fill(row, instruction.left(), instruction.right(), 1);
      case TURN_OFF -> Arrays.fill(row, instruction.left(), instruction.right(), 0);
      case TOGGLE -> {
        for (int x = instruction.left(); x < instruction.right(); x++) {
          row[x] ^= 1;
        }
      }
    }
  }

  private static void dimLights(Instruction instruction, int[] row) {
    int change =
        switch (instruction.action()) {
          case TURN_ON -> 1;
          case TURN_OFF -> -1;
          case TOGGLE -> 2;
        };
    for (int x = instruction.left(); x < instruction.right(); x++) {
      int brightness = row[x] + change;
      row[x] = brightness + (brightness >>> 31); // Makes -1 a 0, in a way that the JIT vectorises.
    }
  }

  private static long total(Input input, BiConsumer<Instruction, int[]> obey) {
    List<Instruction> instructions = input.trimmed().lines().stream().map(Day06::parse).toList();
    int[] cuts =
        instructions.stream()
            .flatMapToInt(each -> IntStream.of(each.top(), each.bottom()))
            .distinct()
            .sorted()
            .toArray();
    long total = 0;
    for (int band = 0; band + 1 < cuts.length; band++) {
      int[] row = new int[SIZE];
      for (Instruction instruction : instructions) {
        if (instruction.top() <= cuts[band] && cuts[band] < instruction.bottom()) {
          obey.accept(instruction, row);
        }
      }
      total += (long) Arrays.stream(row).sum() * (cuts[band + 1] - cuts[band]);
    }
    return total;
  }

  private static Instruction parse(Line line) {
    String verb =
        line.startsWith("toggle") ? "toggle" : line.startsWith("turn off") ? "turn off" : "turn on";
    int[] at = line.ints(verb + " {},{} through {},{}", 0, SIZE - 1);
    Action action =
        switch (verb) {
          case "toggle" -> Action.TOGGLE;
          case "turn off" -> Action.TURN_OFF;
          default -> Action.TURN_ON;
        };
    return new Instruction(
        action,
        Math.min(at[0], at[2]),
        Math.max(at[0], at[2]) + 1,
        Math.min(at[1], at[3]),
        Math.max(at[1], at[3]) + 1);
  }
}
