package aoc.year2025;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.years.FramedGrid;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Function;

/**
 * Day 4: Printing Department.
 *
 * <p>Techniques: grids, stacks and queues.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How many of the eight places around a roll hold another?</i>
 *
 * <p>Count that for each roll, leaving out the roll itself, and taking places beyond the edge as
 * empty. Change nothing while you count, and do not count the empty places as reachable rolls.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Can taking a roll away ever make another one harder to reach?</i>
 *
 * <p>It cannot, so the order does not matter, and you may sweep the grid until a sweep removes
 * nothing. To save work, keep each roll's number of neighbours, and queue a roll at the moment when
 * that falls below four.
 */
@AutoService(Day.class)
public final class Day04 extends Day {
  private static final int CROWDED = 4;

  private record Rolls(int accessible, int removable) {}

  private final Function<Input, Rolls> rolls = shared(Day04::clear);

  @Override
  public List<Example> examples() {
    // The corners of the block go first. That frees its sides, and then its middle.
    return List.of(Example.of("@@@.\n@@@.\n@@@.\n").part1(4).part2(9));
  }

  @Override
  public Object part1(Input input) {
    return rolls.apply(input).accessible();
  }

  @Override
  public Object part2(Input input) {
    return rolls.apply(input).removable();
  }

  private static Rolls clear(Input input) {
    FramedGrid floor = FramedGrid.of(CharGrid.of(input.trimmed().lines(), ".@"));
    char[] cells = floor.cells();
    int row = floor.stride();
    int[] around = {-row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1};
    int[] neighbours = new int[cells.length];
    int[] queue = new int[cells.length];
    int queued = 0;
    for (int cell = 0; cell < cells.length; cell++) {
      if (cells[cell] == '@') {
        for (int offset : around) {
          neighbours[cell] += cells[cell + offset] == '@' ? 1 : 0;
        }
        if (neighbours[cell] < CROWDED) {
          queue[queued++] = cell;
        }
      }
    }
    int accessible = queued;
    for (int i = 0; i < queued; i++) {
      for (int offset : around) {
        if (neighbours[queue[i] + offset]-- == CROWDED) {
          queue[queued++] = queue[i] + offset;
        }
      }
    }
    return new Rolls(accessible, queued);
  }
}
