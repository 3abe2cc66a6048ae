package aoc.year2023;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Cycles;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Day 14: Parabolic Reflector Dish.
 *
 * <p>Techniques: simulation, cycle detection.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Where does the next round rock of a column stop?</i>
 *
 * <p>Go down each column, and remember the first free row. A round rock moves there, and the free
 * row goes on by one. A cube-shaped rock sets it to the row below itself.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What follows once a layout comes round again?</i>
 *
 * <p>All that followed it before. Keep a map from each layout to the number of spin cycles after
 * which it was seen. At the first repeat, the difference is the period, and only the remainder of
 * the cycles left needs to be run. Compare whole layouts, since different ones can have the same
 * load.
 *
 * <h2>The code</h2>
 *
 * <p>The cube-shaped rocks cut each row and column into lanes. A tilt stacks a lane's round rocks
 * at its end, in whatever order, so each rock simply takes its lane's next free cell. {@link
 * Cycles} skips the repeats.
 */
@AutoService(Day.class)
public final class Day14 extends Day {
  static final Parameter CYCLES =
      Parameter.of("cycles", 1_000_000_000, "the spin cycles of part 2");

  /**
   * One direction's lanes. A cell is its index in reading order.
   *
   * @param ends the cell at which each lane's first rock stops
   * @param back the step from there to where the next one stops
   */
  private record Tilt(int[] laneOf, int[] ends, int back) {
    static Tilt of(CharGrid platform, Direction way) {
      int[] laneOf = new int[platform.width() * platform.height()];
      int[] ends = new int[laneOf.length];
      int ahead = way.dy() * platform.width() + way.dx();
      int lanes = 0;
      for (int i = 0; i < laneOf.length; i++) {
        int cell = way.dx() + way.dy() < 0 ? i : laneOf.length - 1 - i;
        char next =
            platform.get(cell % platform.width() + way.dx(), cell / platform.width() + way.dy());
        if (next == '#' || next == CharGrid.OUTSIDE) {
          ends[lanes] = cell;
          laneOf[cell] = lanes++;
        } else {
          laneOf[cell] = laneOf[cell + ahead];
        }
      }
      return new Tilt(laneOf, Arrays.copyOf(ends, lanes), -ahead);
    }

    void roll(int[] rocks) {
      int[] free = ends.clone();
      for (int i = 0; i < rocks.length; i++) {
        int lane = laneOf[rocks[i]];
        rocks[i] = free[lane];
        free[lane] += back;
      }
    }
  }

  /** The round rocks. Layouts are equal if they fill the same cells, whichever rock is where. */
  private record Layout(int[] rocks, BitSet cells) {
    static Layout of(int[] rocks, int size) {
      long[] words = new long[size / Long.SIZE + 1];
      for (int rock : rocks) {
        words[rock / Long.SIZE] |= 1L << rock;
      }
      return new Layout(rocks, BitSet.valueOf(words));
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Layout that && cells.equals(that.cells);
    }

    @Override
    public int hashCode() {
      return cells.hashCode();
    }
  }

  @Override
  public List<Example> examples() {
    return List.of(Example.of("O.#..\n.O..O\n#.O#.\n.O...\nO..O#\n").part1(27).part2(19));
  }

  @Override
  public Object part1(Input input) {
    CharGrid platform = parse(input);
    int[] rocks = rocks(platform);
    Tilt.of(platform, Direction.UP).roll(rocks);
    return load(platform, rocks);
  }

  @Override
  public Object part2(Input input) {
    CharGrid platform = parse(input);
    int size = platform.width() * platform.height();
    List<Tilt> spin =
        Stream.of(Direction.UP, Direction.LEFT, Direction.DOWN, Direction.RIGHT)
            .map(way -> Tilt.of(platform, way))
            .toList();
    Budget budget = new Budget(100_000_000, "the rocks take too long to repeat");
    Layout last =
        Cycles.after(
            input.getInt(CYCLES, 0, Integer.MAX_VALUE),
            Layout.of(rocks(platform), size),
            layout -> {
              budget.spend(size + 100L);
              int[] rocks = layout.rocks().clone();
              spin.forEach(tilt -> tilt.roll(rocks));
              return Layout.of(rocks, size);
            });
    return load(platform, last.rocks());
  }

  private static long load(CharGrid platform, int[] rocks) {
    return Arrays.stream(rocks)
        .mapToLong(rock -> platform.height() - rock / platform.width())
        .sum();
  }

  private static int[] rocks(CharGrid platform) {
    return platform.findAll('O').stream()
        .mapToInt(rock -> rock.y() * platform.width() + rock.x())
        .toArray();
  }

  private static CharGrid parse(Input input) {
    return CharGrid.of(input.trimmed().lines(), ".#O");
  }
}
