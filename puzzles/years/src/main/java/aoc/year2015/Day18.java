package aoc.year2015;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import aoc.years.Neighbours;
import aoc.years.Tiles;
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
 * <p>A light is a bit of a set of {@link Tiles}, so one operation works on 64 of them, both to
 * count {@link Neighbours} and to apply the rule. {@link Day18Plain} takes one light at a time.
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

  private static int animate(CharGrid grid, int steps, List<Point> stuckLights) {
    Tiles tiles = Tiles.around(grid);
    long[] stuck = tiles.ofCells(stuckLights);
    long[] off = tiles.ofCells(grid.findAll('.'));
    long[] on = tiles.ofCells(grid.findAll('#'));
    long[] all = tiles.none();
    Arrays.setAll(all, i -> on[i] | off[i]);
    Arrays.setAll(on, i -> on[i] | stuck[i]);
    Neighbours lit = new Neighbours(tiles);
    for (int step = 0; step < steps; step++) {
      lit.count(on);
      for (int i = 0; i < on.length; i++) {
        long enough = lit.atLeast(3, i) | (on[i] & lit.atLeast(2, i));
        on[i] = (enough & ~lit.atLeast(4, i) & all[i]) | stuck[i];
      }
    }
    return Tiles.count(on);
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
