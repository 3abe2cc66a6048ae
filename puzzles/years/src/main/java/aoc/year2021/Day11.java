package aoc.year2021;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 11: Dumbo Octopus.
 *
 * <p>Techniques: simulation, grids.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How do you make sure that an octopus flashes only once in a step?</i>
 *
 * <p>Let it flash at the moment when its energy becomes exactly 10, which happens once however much
 * more it gains. Keep a list of those whose eight neighbours are still to be raised, and work
 * through it as it grows. Set the flashed ones to 0 only when the list is done.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How many flashes does the step that you are looking for have?</i>
 *
 * <p>It has as many as there are octopuses, so go on stepping until a step has that many. Start
 * again from the input's energies, and count the steps from 1.
 */
@AutoService(Day.class)
public final class Day11 extends Day {
  static final Parameter STEPS =
      Parameter.of("steps", 100, "the steps whose flashes part 1 counts");
  private static final int FLASH = 10;

  @Override
  public List<Example> examples() {
    // All flash on steps 5, 15 and so on: its three neighbours carry the one in the corner along.
    return List.of(Example.of("3555555555\n" + "5555555555\n".repeat(9)).part1(1000).part2(5));
  }

  @Override
  public Object part1(Input input) {
    Cavern cavern = new Cavern(input);
    long flashes = 0;
    for (int steps = input.getInt(STEPS, 0, 100_000); steps > 0; steps--) {
      flashes += cavern.step();
    }
    return flashes;
  }

  @Override
  public Object part2(Input input) {
    Cavern cavern = new Cavern(input);
    Budget budget = new Budget(5_000_000, "the octopuses do not come to flash together");
    int step = 1;
    for (; cavern.step() < cavern.energy.length; step++) {
      budget.spend(cavern.energy.length);
    }
    return step;
  }

  private static final class Cavern {
    private final int width;
    private final int height;
    private final int[] energy;
    private final int[] flashed;
    private int flashes;

    Cavern(Input input) {
      CharGrid grid = CharGrid.of(input.trimmed().lines(), "0123456789");
      width = grid.width();
      height = grid.height();
      energy = grid.points().stream().mapToInt(point -> grid.get(point) - '0').toArray();
      flashed = new int[energy.length];
    }

    /** Takes a step, and counts its flashes. */
    int step() {
      flashes = 0;
      for (int octopus = 0; octopus < energy.length; octopus++) {
        raise(octopus);
      }
      for (int i = 0; i < flashes; i++) {
        raiseAround(flashed[i] % width, flashed[i] / width);
      }
      for (int i = 0; i < flashes; i++) {
        energy[flashed[i]] = 0;
      }
      return flashes;
    }

    private void raiseAround(int column, int row) {
      for (int y = Math.max(0, row - 1); y <= Math.min(height - 1, row + 1); y++) {
        for (int x = Math.max(0, column - 1); x <= Math.min(width - 1, column + 1); x++) {
          raise(y * width + x);
        }
      }
    }

    private void raise(int octopus) {
      if (++energy[octopus] == FLASH) {
        flashed[flashes++] = octopus;
      }
    }
  }
}
