package aoc.year2023;

import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** Day 21 by walking outwards from S, on any map, for a limited number of steps. */
@AutoService(Day.class)
public final class Day21Plain extends Day {
  private static final Parameter STEPS = Day21.STEPS;
  static final int LONGEST_WALK = 5000;

  @Override
  public Object part1(Input input) {
    CharGrid map = Day21.parse(input);
    return walk(
        map.find('S'),
        input.getInt(STEPS, 0, Day21.MOST_STEPS),
        plot -> map.contains(plot) && map.get(plot) != '#');
  }

  @Override
  public Object part2(Input input) {
    return onEndlessMap(Day21.parse(input), input.getInt(STEPS, 0, Day21.MOST_STEPS));
  }

  static long onEndlessMap(CharGrid map, int steps) {
    return walk(map.find('S'), steps, plot -> map.getWrapped(plot) != '#');
  }

  private static long walk(Point start, int steps, Predicate<Point> isPlot) {
    if (steps > LONGEST_WALK) {
      throw new DeclinedException("it walks at most " + LONGEST_WALK + " steps");
    }
    if (steps > 0 && start.neighbours().stream().noneMatch(isPlot)) {
      return 0;
    }
    ToIntFunction<Point> index =
        plot ->
            (plot.y() - start.y() + steps + 1) * (2 * steps + 3) + plot.x() - start.x() + steps + 1;
    BitSet seen = new BitSet();
    seen.set(index.applyAsInt(start));
    List<Point> layer = List.of(start);
    long plots = 0;
    for (int left = steps; left >= 0; left--) {
      plots += left % 2 == 0 ? layer.size() : 0;
      List<Point> next = new ArrayList<>();
      for (Point from : layer) {
        for (Point to : from.neighbours()) {
          if (!seen.get(index.applyAsInt(to)) && isPlot.test(to)) {
            seen.set(index.applyAsInt(to));
            next.add(to);
          }
        }
      }
      layer = next;
    }
    return plots;
  }
}
