package aoc.year2023;

import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;

/** Day 23 by trying every hike from junction to junction. */
@AutoService(Day.class)
public final class Day23Plain extends Day {
  private static final long MOST_VISITS = 150_000_000;

  @Override
  public Object part1(Input input) {
    return Trails.icy(input).longestOfAllHikes(MOST_VISITS);
  }

  @Override
  public Object part2(Input input) {
    return Trails.dry(input).longestOfAllHikes(MOST_VISITS);
  }
}
