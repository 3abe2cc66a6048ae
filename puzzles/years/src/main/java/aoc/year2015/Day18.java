package aoc.year2015;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;

/**
 * Day 18: Like a GIF For Your Yard.
 *
 * <p>Techniques: cellular automata, grids.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>While you work out one light, which state of its neighbours must you see?</i>
 *
 * <p>The old one, for all of them. So read from one grid and write into a second, and swap the two
 * after each step. A frame of lights that are always off spares you the tests at the edges. This is
 * Conway's Game of Life.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>At which moments must the corners be on?</i>
 *
 * <p>Always, and that includes the start, whatever the input says of them. Switch them on before
 * the first step, and again after every step.
 *
 * <h2>The code</h2>
 *
 * <p>With lights as 0 and 1, a light's neighbours are a sum of eight cells. The rule is then one
 * test: that sum, with its last bit set if the light is on, is 3. {@link Day18Plain} spells the
 * rules out.
 */
@AutoService(Day.class)
public final class Day18 extends Day {
  static final Parameter STEPS = Parameter.of("steps", 100, "the steps of the animation");

  @Override
  public List<Example> examples() {
    // The block never changes. The stuck corners are too far from it to matter.
    return List.of(
        Example.of(
                "........\n........\n........\n...##...\n...##...\n........\n........\n........\n")
            .part1(4)
            .part2(8));
  }

  @Override
  public Object part1(Input input) {
    return animate(parse(input), input.getInt(STEPS, 0, 100_000), List.of());
  }

  @Override
  public Object part2(Input input) {
    CharGrid grid = parse(input);
    return animate(grid, input.getInt(STEPS, 0, 100_000), corners(grid));
  }

  private static int animate(CharGrid grid, int steps, List<Point> stuck) {
    int[][] lights = new int[grid.height() + 2][grid.width() + 2];
    int[][] next = new int[grid.height() + 2][grid.width() + 2];
    turnOn(lights, grid.findAll('#'));
    turnOn(lights, stuck);
    for (int step = 0; step < steps; step++) {
      for (int y = 1; y <= grid.height(); y++) {
        advance(lights[y - 1], lights[y], lights[y + 1], next[y]);
      }
      turnOn(next, stuck);
      int[][] spare = lights;
      lights = next;
      next = spare;
    }
    return Arrays.stream(lights).flatMapToInt(Arrays::stream).sum();
  }

  private static void advance(int[] above, int[] row, int[] below, int[] next) {
    // The sums of the three columns around a light slide along with it.
    int left = 0;
    int middle = above[1] + row[1] + below[1];
    for (int x = 1; x < row.length - 1; x++) {
      int right = above[x + 1] + row[x + 1] + below[x + 1];
      int neighbours = left + middle + right - row[x];
      next[x] = (neighbours | row[x]) == 3 ? 1 : 0;
      left = middle;
      middle = right;
    }
  }

  private static void turnOn(int[][] lights, List<Point> points) {
    points.forEach(point -> lights[point.y() + 1][point.x() + 1] = 1);
  }

  static List<Point> corners(CharGrid grid) {
    int right = grid.width() - 1;
    int bottom = grid.height() - 1;
    return List.of(
        Point.ORIGIN, new Point(right, 0), new Point(0, bottom), new Point(right, bottom));
  }

  static CharGrid parse(Input input) {
    return CharGrid.of(input.trimmed().lines(), "#.");
  }
}
