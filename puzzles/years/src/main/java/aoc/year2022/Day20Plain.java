package aoc.year2022;

import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Day 20 with one list, from which each number is removed and put back. */
@AutoService(Day.class)
public final class Day20Plain extends Day {

  @Override
  public Object part1(Input input) {
    return Day20.coordinates(mixed(Day20.parse(input, 1), 1));
  }

  @Override
  public Object part2(Input input) {
    return Day20.coordinates(mixed(Day20.parse(input, Day20.KEY), Day20.ROUNDS));
  }

  private static long[] mixed(long[] numbers, int rounds) {
    List<Integer> ids = new ArrayList<>(IntStream.range(0, numbers.length).boxed().toList());
    for (int round = 0; round < rounds && ids.size() > 1; round++) {
      for (int id = 0; id < numbers.length; id++) {
        int from = ids.indexOf(id);
        ids.remove(from);
        ids.add(Math.floorMod(from + numbers[id], ids.size()), id);
      }
    }
    return ids.stream().mapToLong(id -> numbers[id]).toArray();
  }
}
