package aoc.year2025;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * Day 7: Laboratories.
 *
 * <p>Go down row by row, keeping the number of timelines in each column. A splitter hands its count
 * to both sides, and it splits a beam if that count is not 0. A beam that is sent off the side has
 * left the manifold, and its timelines count.
 */
@AutoService(Day.class)
public final class Day07 extends Day {
  private record Beams(int splits, long[] timelines) {}

  private final Function<Input, Beams> beams = shared(Day07::trace);

  @Override
  public List<Example> examples() {
    // The left beam splits again, and the bottom splitter on the right is missed.
    return List.of(
        Example.of("...S...\n.......\n...^...\n.......\n..^..^.\n.......\n").part1(2).part2(3));
  }

  @Override
  public Object part1(Input input) {
    return beams.apply(input).splits();
  }

  @Override
  public Object part2(Input input) {
    return Arrays.stream(beams.apply(input).timelines()).reduce(0, Math::addExact);
  }

  private static Beams trace(Input input) {
    List<Line> rows = input.trimmed().lines();
    CharGrid manifold = CharGrid.of(rows, ".^S");
    Point start = manifold.find('S');
    // Column x is at index x + 1, which leaves room for the beams beyond each side.
    long[] timelines = new long[manifold.width() + 2];
    timelines[start.x() + 1] = 1;
    int splits = 0;
    for (int y = start.y(); y < manifold.height(); y++) {
      for (int x = 0; x < manifold.width(); x++) {
        long arriving = timelines[x + 1];
        if (arriving > 0 && manifold.get(x, y) == '^') {
          if (manifold.get(x - 1, y) == '^' || manifold.get(x + 1, y) == '^') {
            throw rows.get(y).slice(x).error("this splitter sends a beam into the one beside it");
          }
          splits++;
          timelines[x] = Math.addExact(timelines[x], arriving);
          timelines[x + 1] = 0;
          timelines[x + 2] = Math.addExact(timelines[x + 2], arriving);
        }
      }
    }
    return new Beams(splits, timelines);
  }
}
