package aoc.year2018;

import aoc.api.Input;
import aoc.toolkit.Counter;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Point3;
import aoc.toolkit.Search;
import com.google.auto.service.AutoService;
import java.util.Collections;
import java.util.List;

/** Day 23 by counting the ranges at every point. Part 2 declines all but small formations. */
@AutoService(Day.class)
public final class Day23Plain extends Day {
  private static final int MOST_POINTS = 2_000_000;

  @Override
  public Object part1(Input input) {
    return new Day23().part1(input);
  }

  @Override
  public Object part2(Input input) {
    List<Day23.Nanobot> nanobots = Day23.nanobots(input);
    if (nanobots.stream().mapToDouble(bot -> Math.pow(2.0 * bot.radius() + 1, 3)).sum()
        > MOST_POINTS) {
      throw new DeclinedException("the ranges hold too many points to visit");
    }
    Counter<Point3> ranges = new Counter<>();
    for (Day23.Nanobot bot : nanobots) {
      Search.breadthFirst(List.of(bot.position()), Point3::neighbours)
          .costsUpTo(bot.radius())
          .keySet()
          .forEach(point -> ranges.add(point, 1));
    }
    long most = Collections.max(ranges.asMap().values());
    return ranges.asMap().keySet().stream()
        .filter(point -> ranges.get(point) == most)
        .mapToLong(Point3.ORIGIN::distance)
        .min();
  }
}
