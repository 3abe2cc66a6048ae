package aoc.year2018;

import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import aoc.year2018.Day11.Square;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/** Day 11 by trying every square. */
@AutoService(Day.class)
public final class Day11Plain extends Day {
  static final Parameter SIZE = Day11.SIZE;

  @Override
  public Object part1(Input input) {
    Square best = strongest(Day11.summedAreas(input), 3, 3);
    return new Point(best.x(), best.y());
  }

  @Override
  public Object part2(Input input) {
    int[][] sums = Day11.summedAreas(input);
    Square best = strongest(sums, 1, sums.length - 1);
    return best.x() + "," + best.y() + "," + best.size();
  }

  private static Square strongest(int[][] sums, int smallest, int largest) {
    List<Square> leaders = new ArrayList<>();
    int most = Integer.MIN_VALUE;
    for (int size = smallest; size <= largest; size++) {
      for (int y = 0; y + size < sums.length; y++) {
        for (int x = 0; x + size < sums.length; x++) {
          int power = Day11.power(sums[y], sums[y + size], x, size);
          if (power >= most) {
            most = power;
            leaders.add(new Square(x + 1, y + 1, size, power));
          }
        }
      }
    }
    return Require.best(leaders, Square::power, "strongest square");
  }
}
