package aoc.year2025;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.Interval;
import aoc.years.Ranges;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;

/**
 * Day 5: Cafeteria.
 *
 * <p>Once the ranges are merged, they are sorted and do not overlap. A binary search then finds an
 * ID's range, and their sizes add up to the number of fresh IDs.
 */
@AutoService(Day.class)
public final class Day05 extends Day {
  private record Database(List<Interval> fresh, List<Line> available) {}

  @Override
  public List<Example> examples() {
    // The ranges merge into 20-31 and 40-40.
    return List.of(Example.of("25-31\n40-40\n20-26\n\n19\n26\n35\n40\n").part1(2).part2(13));
  }

  @Override
  public Object part1(Input input) {
    Database database = parse(input);
    long[] starts = database.fresh().stream().mapToLong(Interval::first).toArray();
    int fresh = 0;
    for (Line line : database.available()) {
      long id = line.toLong(0, Long.MAX_VALUE);
      int found = Arrays.binarySearch(starts, id);
      int range = found >= 0 ? found : -found - 2;
      fresh += range >= 0 && database.fresh().get(range).contains(id) ? 1 : 0;
    }
    return fresh;
  }

  @Override
  public Object part2(Input input) {
    return parse(input).fresh().stream().mapToLong(Interval::size).reduce(0, Math::addExact);
  }

  private static Database parse(Input input) {
    List<List<Line>> sections = input.trimmed().paragraphs(2);
    return new Database(
        Interval.merged(
            sections.get(0).stream().map(line -> Ranges.parse(line, Long.MAX_VALUE)).toList()),
        sections.get(1));
  }
}
