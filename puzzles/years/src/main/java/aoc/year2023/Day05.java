package aoc.year2023;

import static java.util.stream.Collectors.joining;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.Interval;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Day 5: If You Give A Seed A Fertilizer.
 *
 * <p>Techniques: intervals.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What does one line of a map do to a number, without a table of all that it covers?</i>
 *
 * <p>It adds a constant, the destination less the source, to every number from the source to source
 * + length - 1. For each seed and each map in turn, find the line that covers the number, and add
 * its shift. A number that no line covers stays:
 *
 * <pre>{@code
 * line       covers      shift
 * 50 10 5    10 to 14     +40       12 becomes 52, and 15 stays 15
 *  0 20 3    20 to 22     -20       21 becomes 1
 * }</pre>
 *
 * <p>The destination comes first on a line. At most one line of a map applies, so stop at the first
 * that fits. The numbers need 64 bits.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>There are too many seeds to try. What happens to seeds that lie next to each other?</i>
 *
 * <p>They stay together, unless the edge of a line's range falls between them. So send whole
 * intervals through the maps. Cut an interval with each line's range, and shift the overlap as one
 * piece. What no line covers goes on unchanged. With the map above, and the seeds 12 to 25:
 *
 * <pre>{@code
 * 12 13 14 | 15 16 17 18 19 | 20 21 22 | 23 24 25
 *    +40   |     stays      |   -20    |  stays
 * 52 to 54 |    15 to 19    |  0 to 2  | 23 to 25
 * }</pre>
 *
 * <p>The pieces are the next map's intervals, and there are never more than a few hundred. The
 * answer is the lowest start after the last map. Keep shifted pieces apart from those still to be
 * cut, or another line of the same map may shift them again. Drop empty pieces, whose starts mean
 * nothing. A pair of seed numbers is a start and a length, so its last seed is start + length - 1.
 *
 * <h2>The code</h2>
 *
 * <p>Both parts send intervals. In part 1, each holds one seed.
 */
@AutoService(Day.class)
public final class Day05 extends Day {
  private static final long LARGEST = 1L << 60;
  private static final Interval ALL_NUMBERS = new Interval(0, Long.MAX_VALUE);

  @Override
  public List<Example> examples() {
    // Seeds below 12 are moved far away, and only seed 13 gets to location 1.
    String idle =
        Stream.of(
                "soil-to-fertilizer",
                "fertilizer-to-water",
                "water-to-light",
                "light-to-temperature",
                "temperature-to-humidity")
            .map(name -> name + " map:\n900 800 5\n\n")
            .collect(joining());
    return List.of(
        Example.of(
                "seeds: 10 5 30 2\n\nseed-to-soil map:\n100 0 12\n\n"
                    + idle
                    + "humidity-to-location map:\n1 13 1\n")
            .part1(30)
            .part2(1));
  }

  @Override
  public Object part1(Input input) {
    Almanac almanac = parse(input);
    return almanac.lowestLocation(almanac.seeds().stream().map(seed -> span(seed, 1)).toList());
  }

  @Override
  public Object part2(Input input) {
    Almanac almanac = parse(input);
    return almanac.lowestLocation(pairs(almanac.seeds()));
  }

  private record Almanac(List<Long> seeds, List<Conversion> maps) {
    long lowestLocation(List<Interval> planted) {
      List<Interval> numbers = Interval.merged(planted);
      if (numbers.isEmpty()) {
        throw new BadInputException("expected at least one seed");
      }
      for (Conversion map : maps) {
        // Merging also sorts the pieces.
        numbers = Interval.merged(map.convert(numbers));
      }
      return numbers.get(0).first();
    }
  }

  /** One line of a map. */
  private record Range(Interval source, long shift) {
    /** Where the numbers that it covers go. */
    Interval convert(Interval numbers) {
      Interval covered = numbers.intersection(source);
      return new Interval(covered.first() + shift, covered.last() + shift);
    }
  }

  /** One map. Its ranges cover every number once, since its gaps are ranges with a shift of 0. */
  private record Conversion(List<Range> ranges) {
    static Conversion of(List<Range> listed) {
      List<Range> ranges = new ArrayList<>(listed);
      for (Interval gap : ALL_NUMBERS.without(listed.stream().map(Range::source).toList())) {
        ranges.add(new Range(gap, 0));
      }
      return new Conversion(ranges);
    }

    List<Interval> convert(List<Interval> intervals) {
      List<Interval> pieces = new ArrayList<>();
      for (Interval numbers : intervals) {
        for (Range range : ranges) {
          if (range.source().overlaps(numbers)) {
            pieces.add(range.convert(numbers));
          }
        }
      }
      return pieces;
    }
  }

  private static Interval span(long start, long length) {
    return new Interval(start, start + length - 1);
  }

  private static List<Interval> pairs(List<Long> seeds) {
    if (seeds.size() % 2 != 0) {
      throw new BadInputException(
          "expected the seeds in pairs, but found " + seeds.size() + " numbers");
    }
    return IntStream.range(0, seeds.size() / 2)
        .mapToObj(i -> span(seeds.get(2 * i), seeds.get(2 * i + 1)))
        .toList();
  }

  private static Almanac parse(Input input) {
    List<List<Line>> sections = input.trimmed().paragraphs();
    if (sections.isEmpty() || sections.get(0).size() != 1) {
      throw new BadInputException("expected a line of seeds, and then an empty line");
    }
    List<Line> seeds = sections.get(0).get(0).fields("seeds: {}").get(0).words();
    List<Conversion> maps = new ArrayList<>();
    String category = "seed";
    for (List<Line> map : sections.subList(1, sections.size())) {
      category = map.get(0).fields(category + "-to-{} map:").get(0).only(Require.LETTERS);
      maps.add(Conversion.of(ranges(map.subList(1, map.size()))));
    }
    if (!category.equals("location")) {
      throw new BadInputException(
          "expected maps that lead to location, but they end at " + category);
    }
    return new Almanac(seeds.stream().map(Day05::number).toList(), maps);
  }

  private static List<Range> ranges(List<Line> lines) {
    record Listed(Range range, Line line) {}
    List<Listed> sorted =
        lines.stream()
            .map(line -> new Listed(range(line), line))
            .filter(listed -> !listed.range().source().isEmpty())
            .sorted(Comparator.comparingLong(listed -> listed.range().source().first()))
            .toList();
    for (int i = 1; i < sorted.size(); i++) {
      Listed lower = sorted.get(i - 1);
      Listed upper = sorted.get(i);
      if (upper.range().source().overlaps(lower.range().source())) {
        throw upper.line().error("this range overlaps the one on line " + lower.line().number());
      }
    }
    return sorted.stream().map(Listed::range).toList();
  }

  private static Range range(Line line) {
    List<Line> fields = line.fields("{} {} {}");
    long destination = number(fields.get(0));
    long source = number(fields.get(1));
    return new Range(span(source, number(fields.get(2))), destination - source);
  }

  private static long number(Line field) {
    return field.toLong(0, LARGEST);
  }
}
