package aoc.year2024;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * Day 10: Hoof It.
 *
 * <p>Techniques: depth-first search, grids.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Can a trail ever run in a circle?</i>
 *
 * <p>No, since every step goes up by one. From each trailhead, recurse into the neighbours that are
 * exactly one higher, and collect the summits in a set, so that each counts once for that
 * trailhead.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What did your search throw away?</i>
 *
 * <p>The repeats. Walk without any set of visited cells, and count every arrival at a summit.
 * Trails are only nine steps long, so all can be walked.
 */
@AutoService(Day.class)
public final class Day10 extends Day {
  @Override
  public List<Example> examples() {
    // Two ways lead to the 2, and the 8 has two summits beside it.
    return List.of(Example.of("015555595\n123456785\n555555595\n").part1(2).part2(4));
  }

  @Override
  public Object part1(Input input) {
    return summitsByTrailhead(input).mapToLong(summits -> new HashSet<>(summits).size()).sum();
  }

  @Override
  public Object part2(Input input) {
    return summitsByTrailhead(input).mapToLong(List::size).sum();
  }

  private static Stream<List<Point>> summitsByTrailhead(Input input) {
    CharGrid map = CharGrid.of(input.trimmed().lines(), "0123456789.");
    return map.findAll('0').stream()
        .map(
            trailhead -> {
              List<Point> summits = new ArrayList<>();
              climb(map, trailhead, summits);
              return summits;
            });
  }

  private static void climb(CharGrid map, Point here, List<Point> summits) {
    char height = map.get(here);
    if (height == '9') {
      summits.add(here);
      return;
    }
    for (Direction direction : Direction.ALL) {
      if (map.get(here.x() + direction.dx(), here.y() + direction.dy()) == height + 1) {
        climb(map, here.step(direction), summits);
      }
    }
  }
}
