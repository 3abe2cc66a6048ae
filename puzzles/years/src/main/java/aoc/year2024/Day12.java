package aoc.year2024;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.years.FramedGrid;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Day 12: Garden Groups.
 *
 * <p>A flood fill finds each region and its pieces of fence. Sides are counted at their ends: a
 * piece ends a side unless the next plot along is in the region and has a fence the same way.
 */
@AutoService(Day.class)
public final class Day12 extends Day {
  private record Region(long area, long perimeter, long sides) {}

  private record Prices(long byPerimeter, long bySides) {}

  private final Function<Input, Prices> prices = shared(Day12::survey);

  @Override
  public List<Example> examples() {
    // The ring has 8 plots, 16 pieces of fence and 8 sides. The plot inside has 4 of each.
    return List.of(Example.of("KKK\nKWK\nKKK\n").part1(132).part2(68));
  }

  @Override
  public Object part1(Input input) {
    return prices.apply(input).byPerimeter();
  }

  @Override
  public Object part2(Input input) {
    return prices.apply(input).bySides();
  }

  private static Prices survey(Input input) {
    FramedGrid garden =
        FramedGrid.of(CharGrid.of(input.trimmed().lines(), "ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
    boolean[] seen = new boolean[garden.cells().length];
    int[] queue = new int[seen.length];
    List<Region> regions = new ArrayList<>();
    for (int plot = 0; plot < seen.length; plot++) {
      if (!seen[plot] && garden.isOpen(plot)) {
        regions.add(flood(garden, plot, seen, queue));
      }
    }
    return new Prices(
        regions.stream().mapToLong(region -> region.area() * region.perimeter()).sum(),
        regions.stream().mapToLong(region -> region.area() * region.sides()).sum());
  }

  private static Region flood(FramedGrid garden, int first, boolean[] seen, int[] queue) {
    char[] plants = garden.cells();
    char plant = plants[first];
    int[] steps = garden.steps();
    int area = 0;
    int perimeter = 0;
    int sides = 0;
    queue[area++] = first;
    seen[first] = true;
    for (int i = 0; i < area; i++) {
      for (int heading = 0; heading < 4; heading++) {
        int next = queue[i] + steps[heading];
        if (plants[next] != plant) {
          int along = steps[(heading + 1) % 4];
          perimeter++;
          sides += plants[queue[i] + along] == plant && plants[next + along] != plant ? 0 : 1;
        } else if (!seen[next]) {
          seen[next] = true;
          queue[area++] = next;
        }
      }
    }
    return new Region(area, perimeter, sides);
  }
}
