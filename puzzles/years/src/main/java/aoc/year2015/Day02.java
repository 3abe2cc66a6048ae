package aoc.year2015;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Day 2: I Was Told There Would Be No Math.
 *
 * <p>Techniques: geometry, sorting.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>If a box's three edges are in order of length, which two make its smallest face?</i>
 *
 * <p>The first two. So sort the edges of each box, add up the areas of its six faces, and add the
 * product of the two shortest edges once more. Sort them as numbers, not as text.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which face has the shortest way round it?</i>
 *
 * <p>The face of the two shortest edges, so the ribbon round it is twice their sum. The bow is the
 * product of all three edges.
 */
@AutoService(Day.class)
public final class Day02 extends Day {
  private record Box(long shortest, long middle, long longest) {
    long paper() {
      return 3 * shortest * middle + 2 * longest * (shortest + middle);
    }

    long ribbon() {
      return 2 * (shortest + middle) + shortest * middle * longest;
    }
  }

  @Override
  public List<Example> examples() {
    // Paper: 62 + 6 and 24 + 4. Ribbon: 10 + 30 and 8 + 8.
    return List.of(Example.of("5x2x3\n2x2x2\n").part1(96).part2(56));
  }

  @Override
  public Object part1(Input input) {
    return boxes(input).mapToLong(Box::paper).reduce(0, Math::addExact);
  }

  @Override
  public Object part2(Input input) {
    return boxes(input).mapToLong(Box::ribbon).reduce(0, Math::addExact);
  }

  private static Stream<Box> boxes(Input input) {
    return input.trimmed().lines().stream()
        .map(
            line -> {
              int[] edges = line.ints("{}x{}x{}", 1, 1_000_000);
              Arrays.sort(edges);
              return new Box(edges[0], edges[1], edges[2]);
            });
  }
}
