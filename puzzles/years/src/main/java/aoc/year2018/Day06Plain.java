package aoc.year2018;

import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.year2018.Day06.Places;
import com.google.auto.service.AutoService;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Day 6, one location at a time. */
@AutoService(Day.class)
public final class Day06Plain extends Day {
  static final Parameter LIMIT = Day06.LIMIT;
  private static final int TIED = -1;

  @Override
  public Object part1(Input input) {
    Places places = Day06.places(input);
    checkSize(places, 0);
    int[] areas = new int[places.count()];
    BitSet infinite = new BitSet();
    for (int y = places.top(); y <= places.bottom(); y++) {
      for (int x = places.left(); x <= places.right(); x++) {
        int closest = closest(places.xs(), places.ys(), x, y);
        if (closest != TIED) {
          areas[closest]++;
          if (x == places.left()
              || x == places.right()
              || y == places.top()
              || y == places.bottom()) {
            infinite.set(closest);
          }
        }
      }
    }
    return IntStream.range(0, areas.length)
        .filter(i -> !infinite.get(i))
        .map(i -> areas[i])
        .max()
        .orElseThrow(Day06::noFiniteArea);
  }

  @Override
  public Object part2(Input input) {
    Places places = Day06.places(input);
    int limit = Day06.limit(input);
    int margin = limit / places.count();
    checkSize(places, margin);
    long size = 0;
    for (int y = places.top() - margin; y <= places.bottom() + margin; y++) {
      for (int x = places.left() - margin; x <= places.right() + margin; x++) {
        size += Day06.total(places.xs(), x) + Day06.total(places.ys(), y) < limit ? 1 : 0;
      }
    }
    return size;
  }

  private static int closest(int[] xs, int[] ys, int x, int y) {
    int closest = TIED;
    int least = Integer.MAX_VALUE;
    for (int i = 0; i < xs.length; i++) {
      int distance = Math.abs(xs[i] - x) + Math.abs(ys[i] - y);
      if (distance <= least) {
        closest = distance == least ? TIED : i;
        least = distance;
      }
    }
    return closest;
  }

  private static void checkSize(Places places, int margin) {
    long width = places.right() - places.left() + 1L + 2L * margin;
    long height = places.bottom() - places.top() + 1L + 2L * margin;
    if (width * height > 500_000_000 / places.count()) {
      throw new DeclinedException("there are too many locations to look at each");
    }
  }
}
