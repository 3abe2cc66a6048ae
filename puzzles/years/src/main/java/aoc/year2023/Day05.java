package aoc.year2023;

import static java.util.stream.Collectors.joining;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.Interval;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Day 5: If You Give A Seed A Fertilizer.
 *
 * <p>Send whole intervals through the maps. A map cuts an interval where its ranges begin and end,
 * and shifts each piece as one. A single seed is an interval of one.
 */
@AutoService(Day.class)
public final class Day05 extends Day {
  private static final long LARGEST = 1L << 60;

  private record Range(Interval source, long shift, Line line) {}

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
    return lowestLocation(
        input, Arrays.stream(seeds(input)).mapToObj(seed -> new Interval(seed, seed)).toList());
  }

  @Override
  public Object part2(Input input) {
    long[] seeds = seeds(input);
    if (seeds.length % 2 != 0) {
      throw new BadInputException(
          "expected the seeds in pairs, but found " + seeds.length + " numbers");
    }
    return lowestLocation(
        input,
        IntStream.range(0, seeds.length / 2)
            .mapToObj(i -> new Interval(seeds[2 * i], seeds[2 * i] + seeds[2 * i + 1] - 1))
            .toList());
  }

  private static long lowestLocation(Input input, List<Interval> seeds) {
    List<List<Line>> sections = input.trimmed().paragraphs();
    List<Interval> numbers = Interval.merged(seeds);
    String category = "seed";
    for (List<Line> map : sections.subList(1, sections.size())) {
      category =
          map.get(0).fields(category + "-to-{} map:").get(0).only("abcdefghijklmnopqrstuvwxyz");
      List<Range> ranges = ranges(map.subList(1, map.size()));
      numbers =
          Interval.merged(
              numbers.stream().flatMap(each -> convert(each, ranges).stream()).toList());
    }
    if (!category.equals("location")) {
      throw new BadInputException(
          "expected maps that lead to location, but they end at " + category);
    }
    if (numbers.isEmpty()) {
      throw new BadInputException("expected at least one seed");
    }
    return numbers.get(0).first();
  }

  /** The pieces of an interval, some of them empty, for ranges in ascending order. */
  private static List<Interval> convert(Interval numbers, List<Range> ranges) {
    List<Interval> pieces = new ArrayList<>();
    long next = numbers.first();
    for (Range range : ranges) {
      Interval mapped = numbers.intersection(range.source());
      if (!mapped.isEmpty()) {
        pieces.add(new Interval(next, mapped.first() - 1));
        pieces.add(new Interval(mapped.first() + range.shift(), mapped.last() + range.shift()));
        next = mapped.last() + 1;
      }
    }
    pieces.add(new Interval(next, numbers.last()));
    return pieces;
  }

  private static List<Range> ranges(List<Line> lines) {
    List<Range> ranges =
        lines.stream()
            .map(Day05::range)
            .filter(range -> !range.source().isEmpty())
            .sorted(Comparator.comparingLong(range -> range.source().first()))
            .toList();
    for (int i = 1; i < ranges.size(); i++) {
      if (ranges.get(i).source().overlaps(ranges.get(i - 1).source())) {
        throw ranges
            .get(i)
            .line()
            .error("this range overlaps the one on line " + ranges.get(i - 1).line().number());
      }
    }
    return ranges;
  }

  private static Range range(Line line) {
    long[] fields = numbers(line.fields("{} {} {}"));
    return new Range(
        new Interval(fields[1], fields[1] + fields[2] - 1), fields[0] - fields[1], line);
  }

  private static long[] seeds(Input input) {
    List<List<Line>> sections = input.trimmed().paragraphs();
    if (sections.isEmpty() || sections.get(0).size() != 1) {
      throw new BadInputException("expected a line of seeds, and then an empty line");
    }
    return numbers(sections.get(0).get(0).fields("seeds: {}").get(0).words());
  }

  private static long[] numbers(List<Line> fields) {
    return fields.stream().mapToLong(field -> field.toLong(0, LARGEST)).toArray();
  }
}
