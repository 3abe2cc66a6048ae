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
 * <p>Techniques: intervals, sorting, binary search.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Do you need to list a range's IDs to know whether one is among them?</i>
 *
 * <p>You do not, and the ranges are far too long for it. Compare the ID with both ends, which are
 * included, in 64 bits. An ID that lies in several ranges counts once.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>If the ranges are sorted by their starts, which ones can overlap?</i>
 *
 * <p>Each can only overlap the stretch that you have built just before it. Extend that stretch if
 * so, begin a new one if not, and add up the stretches' sizes. Extend to the larger of the two
 * ends, since one range may lie wholly inside another.
 *
 * <h2>The code</h2>
 *
 * <p>The merged ranges are sorted and do not overlap, so in part 1 a binary search finds an ID's
 * range.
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
