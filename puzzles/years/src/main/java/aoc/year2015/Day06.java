package aoc.year2015;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;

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
 * of rows, and counted as often as the band is high. In part 1 that row is a set of bits. In part 2
 * the columns are cut into bands too, and a row has one number for each. {@link Day06Plain} keeps
 * every light.
 */
@AutoService(Day.class)
public final class Day06 extends Day {
  static final int SIZE = 1000;

  enum Action {
    TURN_ON,
    TURN_OFF,
    TOGGLE
  }

  /** The columns and rows run from the first up to, but not including, the second. */
  record Instruction(Action action, int left, int right, int top, int bottom) {
    boolean covers(int row) {
      return top <= row && row < bottom;
    }
  }

  private final Function<Input, Instruction[]> instructions = shared(Day06::parse);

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
    Instruction[] all = instructions.apply(input);
    int[] rows = cuts(all, Instruction::top, Instruction::bottom);
    long lit = 0;
    for (int band = 0; band + 1 < rows.length; band++) {
      lit += (long) litInRow(all, rows[band]) * (rows[band + 1] - rows[band]);
    }
    return lit;
  }

  @Override
  public Object part2(Input input) {
    Instruction[] all = instructions.apply(input);
    int[] rows = cuts(all, Instruction::top, Instruction::bottom);
    int[] columns = cuts(all, Instruction::left, Instruction::right);
    Instruction[] banded = new Instruction[all.length];
    Arrays.setAll(banded, i -> inBands(all[i], columns));
    long brightness = 0;
    for (int band = 0; band + 1 < rows.length; band++) {
      brightness += brightnessOfRow(banded, rows[band], columns) * (rows[band + 1] - rows[band]);
    }
    return brightness;
  }

  private static int litInRow(Instruction[] instructions, int row) {
    BitSet lights = new BitSet(SIZE);
    for (Instruction each : instructions) {
      if (each.covers(row)) {
        switch (each.action()) {
          case TURN_ON -> lights.set(each.left(), each.right());
          case TURN_OFF -> lights.clear(each.left(), each.right());
          case TOGGLE -> lights.flip(each.left(), each.right());
        }
      }
    }
    return lights.cardinality();
  }

  private static long brightnessOfRow(Instruction[] banded, int row, int[] columns) {
    int[] lights = new int[columns.length - 1];
    for (Instruction each : banded) {
      if (each.covers(row)) {
        dim(each, lights);
      }
    }
    long total = 0;
    for (int band = 0; band < lights.length; band++) {
      total += (long) lights[band] * (columns[band + 1] - columns[band]);
    }
    return total;
  }

  private static void dim(Instruction instruction, int[] lights) {
    int change =
        switch (instruction.action()) {
          case TURN_ON -> 1;
          case TURN_OFF -> -1;
          case TOGGLE -> 2;
        };
    for (int x = instruction.left(); x < instruction.right(); x++) {
      int brightness = lights[x] + change;
      lights[x] = brightness + (brightness >>> 31); // Makes -1 a 0, without a branch.
    }
  }

  /** The places along one axis where a rectangle starts or ends, in order. */
  private static int[] cuts(
      Instruction[] instructions,
      ToIntFunction<Instruction> start,
      ToIntFunction<Instruction> end) {
    BitSet cuts = new BitSet();
    for (Instruction each : instructions) {
      cuts.set(start.applyAsInt(each));
      cuts.set(end.applyAsInt(each));
    }
    return cuts.stream().toArray();
  }

  /** The same instruction, with its left and right counted in bands of columns. */
  private static Instruction inBands(Instruction whole, int[] columns) {
    return new Instruction(
        whole.action(),
        Arrays.binarySearch(columns, whole.left()),
        Arrays.binarySearch(columns, whole.right()),
        whole.top(),
        whole.bottom());
  }

  static Instruction[] parse(Input input) {
    return input.trimmed().lines().stream().map(Day06::instruction).toArray(Instruction[]::new);
  }

  private static Instruction instruction(Line line) {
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
