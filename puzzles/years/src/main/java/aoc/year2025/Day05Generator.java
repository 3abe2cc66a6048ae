package aoc.year2025;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Interval;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * Ranges of IDs with up to 15 digits, and then different IDs. Many ends and IDs are at or beside
 * the end of an earlier range, so ranges touch, share one ID, nest or repeat. Some hold a single
 * ID.
 */
@AutoService(Generator.class)
public final class Day05Generator implements Generator {
  private static final long LAST_ID = 560_000_000_000_000L;
  private static final long WIDEST = 9_000_000_000_000L;

  private final List<Interval> ranges = new ArrayList<>();

  @Override
  public String generate(Choices choices) {
    double touching = choices.rate(0.3);
    double atAnEnd = choices.rate(0.05);
    String fresh =
        choices.lines(choices.count(1, choices.between(170, 195)), () -> range(choices, touching));
    List<Long> available = choices.distinct(choices.count(1, 1000), () -> id(choices, atAnEnd));
    return fresh + "\n\n" + Layouts.joined("\n", available);
  }

  private String range(Choices choices, double touching) {
    Interval range =
        !ranges.isEmpty() && choices.chance(0.05)
            ? choices.pick(ranges)
            : newRange(choices, touching);
    ranges.add(range);
    return range.first() + "-" + range.last();
  }

  private Interval newRange(Choices choices, double touching) {
    long end = id(choices, touching);
    long width = choices.chance(0.9) ? choices.between(1, WIDEST) : 0;
    return choices.chance(0.5)
        ? new Interval(Math.max(1, end - width), end)
        : new Interval(end, end + width);
  }

  private long id(Choices choices, double atAnEnd) {
    if (ranges.isEmpty() || !choices.chance(atAnEnd)) {
      return choices.between(1, LAST_ID);
    }
    Interval range = choices.pick(ranges);
    return Math.max(1, choices.pick(List.of(range.first(), range.last())) + choices.between(-1, 1));
  }
}
