package aoc.year2025;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Interval;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One line of ranges that do not overlap, of IDs with up to ten digits. Most lie round a repeated
 * ID, and some round a power of ten, where the length changes. Some start or end right at that ID,
 * or miss it by one. All are narrow enough to look at each ID.
 */
@AutoService(Generator.class)
public final class Day02Generator implements Generator {
  private static final int MOST_DIGITS = 10;
  private static final long LAST_ID = 9_999_999_999L;

  /** The farthest that a range reaches to either side. */
  private static final int REACH = 100_000;

  private final List<Interval> taken = new ArrayList<>();

  @Override
  public String generate(Choices choices) {
    double close = choices.rate(0.1);
    return String.join(
        ",",
        choices.list(choices.count(1, choices.between(30, 38)), () -> freeRange(choices, close)));
  }

  private String freeRange(Choices choices, double close) {
    Interval range =
        choices.until(
            () -> range(choices, close),
            made -> made.size() > 1 && taken.stream().noneMatch(made::overlaps));
    taken.add(range);
    return range.first() + "-" + range.last();
  }

  private static Interval range(Choices choices, double close) {
    long centre = centre(choices);
    return new Interval(
        Math.max(1, centre - reach(choices, centre, close)),
        Math.min(LAST_ID, centre + reach(choices, centre, close)));
  }

  private static long centre(Choices choices) {
    int digits = choices.between(1, MOST_DIGITS);
    if (choices.chance(0.1)) {
      return Long.parseLong("1" + "0".repeat(digits - 1));
    }
    int length =
        choices.pick(
            IntStream.rangeClosed(1, digits).filter(each -> digits % each == 0).boxed().toList());
    String block = choices.between(1, 9) + choices.text(length - 1, () -> choices.between(0, 9));
    return Long.parseLong(block.repeat(digits / length));
  }

  private static long reach(Choices choices, long centre, double close) {
    return choices.chance(close)
        ? choices.between(-1, 1)
        : choices.between(1, Math.min(REACH, centre / 2 + 1));
  }
}
