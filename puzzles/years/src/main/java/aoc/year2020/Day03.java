package aoc.year2020;

import aoc.api.Example;
import aoc.api.Grid;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;

/**
 * Day 3: Toboggan Trajectory.
 *
 * <p>Techniques: grids, modular arithmetic.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Do you need copies of the map in order to see beyond its right edge?</i>
 *
 * <p>No: the map repeats, so take the column's remainder by the width. Go down the rows, move the
 * column on for each, and count the trees. The line break is no part of the width.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which of the slopes does not visit every row?</i>
 *
 * <p>Make the count a function of both the step right and the step down. On the steep slope the
 * column moves once for each step, not once for each row. Multiply the counts in 64 bits.
 */
@AutoService(Day.class)
public final class Day03 extends Day {

  @Override
  public List<Example> examples() {
    return List.of(Example.of(".#..#\n.#.#.\n##.#.\n.#.##\n#.###\n").part1(4).part2(96));
  }

  @Override
  public Object part1(Input input) {
    return trees(input.trimmed().grid(".#"), 3, 1);
  }

  @Override
  public Object part2(Input input) {
    Grid map = input.trimmed().grid(".#");
    return Stream.of(
            trees(map, 1, 1),
            trees(map, 3, 1),
            trees(map, 5, 1),
            trees(map, 7, 1),
            trees(map, 1, 2))
        .map(BigInteger::valueOf)
        .reduce(BigInteger.ONE, BigInteger::multiply);
  }

  private static long trees(Grid map, int right, int down) {
    long trees = 0;
    for (int x = 0, y = 0; y < map.height(); x = (x + right) % map.width(), y += down) {
      if (map.at(x, y) == '#') {
        trees++;
      }
    }
    return trees;
  }
}
