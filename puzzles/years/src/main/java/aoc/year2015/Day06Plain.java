package aoc.year2015;

import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.year2015.Day06.Instruction;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Day 6, one light at a time. */
@AutoService(Day.class)
public final class Day06Plain extends Day {
  @Override
  public Object part1(Input input) {
    return total(input, light -> 1, light -> 0, light -> 1 - light);
  }

  @Override
  public Object part2(Input input) {
    return total(input, light -> light + 1, light -> Math.max(0, light - 1), light -> light + 2);
  }

  private static long total(
      Input input, IntUnaryOperator turnOn, IntUnaryOperator turnOff, IntUnaryOperator toggle) {
    int[][] lights = new int[Day06.SIZE][Day06.SIZE];
    for (Instruction each : Day06.parse(input)) {
      IntUnaryOperator change =
          switch (each.action()) {
            case TURN_ON -> turnOn;
            case TURN_OFF -> turnOff;
            case TOGGLE -> toggle;
          };
      for (int y = each.top(); y < each.bottom(); y++) {
        for (int x = each.left(); x < each.right(); x++) {
          lights[y][x] = change.applyAsInt(lights[y][x]);
        }
      }
    }
    return Arrays.stream(lights).mapToLong(row -> Arrays.stream(row).asLongStream().sum()).sum();
  }
}
