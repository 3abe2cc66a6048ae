package aoc.year2018;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * Day 11: Chronal Charge.
 *
 * <p>Techniques: prefix sums, grids, branch and bound.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How many squares are there to try, really?</i>
 *
 * <p>There are fewer than ninety thousand, so work out each cell's power once and add up the nine
 * cells of every square. The coordinates start at 1, and the hundreds digit of n is n / 100 % 10.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Could a square's total come from four numbers that you worked out beforehand?</i>
 *
 * <p>Build a summed-area table: for each cell, the total of the rectangle from the grid's top left
 * corner to that cell. A square's power is the entry at its bottom right, less the entries just
 * above its top right and just left of its bottom left, plus the one diagonally outside its top
 * left, which was taken off twice. That is cheap enough to try all nine million squares.
 *
 * <h2>The code</h2>
 *
 * <p>Most squares need not be tried. A square is made of four of half its side, so it is no
 * stronger than the strongest such squares in their rows. Where that bound is below the best so
 * far, the whole row of squares is skipped. With an odd side, two of the four share the middle
 * cell, whose power is at least -5:
 *
 * <pre>{@code
 * A A A b b
 * A A A b b
 * A A * D D      total = A + b + c + D - *
 * c c D D D
 * c c D D D
 * }</pre>
 *
 * <p>{@link Day11Plain} tries every square.
 */
@AutoService(Day.class)
public final class Day11 extends Day {
  static final Parameter SIZE = Parameter.of("size", 300, "the side of the grid");

  private static final int WEAKEST_CELL = -5;

  record Square(int x, int y, int size, int power) {}

  @Override
  public List<Example> examples() {
    return List.of(Example.of("77\n").with(SIZE, 20).part1("18,15").part2("18,15,3"));
  }

  @Override
  public Object part1(Input input) {
    Square best = strongest(summedAreas(input), 3, 3);
    return new Point(best.x(), best.y());
  }

  @Override
  public Object part2(Input input) {
    int[][] sums = summedAreas(input);
    Square best = strongest(sums, 1, sums.length - 1);
    return best.x() + "," + best.y() + "," + best.size();
  }

  private static Square strongest(int[][] sums, int smallest, int largest) {
    List<Square> leaders = new ArrayList<>();
    int most = Integer.MIN_VALUE;
    // By size and row, a power that no square exceeds.
    int[][] bounds = new int[largest + 1][sums.length];
    for (int size = smallest; size <= largest; size++) {
      for (int y = 0; y + size < sums.length; y++) {
        int[] top = sums[y];
        int[] bottom = sums[y + size];
        int bound = size / 2 < smallest ? Integer.MAX_VALUE : fromQuarters(bounds, size, y);
        bounds[size][y] = bound < most ? bound : mostInRow(top, bottom, size);
        if (bounds[size][y] >= most) {
          for (int x = 0; x + size < sums.length; x++) {
            int power = power(top, bottom, x, size);
            if (power >= most) {
              most = power;
              leaders.add(new Square(x + 1, y + 1, size, power));
            }
          }
        }
      }
    }
    return Require.best(leaders, Square::power, "strongest square");
  }

  private static int fromQuarters(int[][] bounds, int size, int y) {
    int small = size / 2;
    int large = size - small;
    int upper = bounds[large][y] + bounds[small][y];
    int lower = bounds[small][y + large] + bounds[large][y + small];
    return upper + lower - (large - small) * WEAKEST_CELL;
  }

  private static int mostInRow(int[] top, int[] bottom, int size) {
    int most = Integer.MIN_VALUE;
    for (int x = 0; x < top.length - size; x++) {
      most = Math.max(most, power(top, bottom, x, size));
    }
    return most;
  }

  static int power(int[] top, int[] bottom, int x, int size) {
    return bottom[x + size] - bottom[x] - top[x + size] + top[x];
  }

  static int[][] summedAreas(Input input) {
    int serial = input.trimmed().line().toInt(0, Integer.MAX_VALUE);
    int size = input.getInt(SIZE, 3, 1000);
    int[][] sums = new int[size + 1][size + 1];
    for (int y = 1; y <= size; y++) {
      for (int x = 1; x <= size; x++) {
        long rack = x + 10L;
        int power = (int) ((rack * y + serial) * rack / 100 % 10) - 5;
        sums[y][x] = power + sums[y - 1][x] + sums[y][x - 1] - sums[y - 1][x - 1];
      }
    }
    return sums;
  }
}
