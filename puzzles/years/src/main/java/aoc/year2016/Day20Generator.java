package aoc.year2016;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Ranges of addresses in no order. The addresses are divided into blocked stretches with small gaps
 * between them, mostly of one address. A chain of ranges that touch or overlap covers each stretch,
 * and more ranges lie within it. Now and then the very first or last address is allowed.
 */
@AutoService(Generator.class)
public final class Day20Generator implements Generator {
  private static final long TOP = 0xffff_ffffL;
  private static final int WIDEST_GAP = 5;

  private final List<String> ranges = new ArrayList<>();

  /** Where the next stretch starts. */
  private long start;

  /** How far the next stretch may reach; each adds its share of all addresses. */
  private long limit;

  @Override
  public String generate(Choices choices) {
    int gaps = choices.count(1, choices.between(100, 115));
    double wide = choices.rate(0.02);
    start = choices.chance(0.05) ? 1 : 0;
    choices.list(
        gaps,
        () -> {
          limit += TOP / (gaps + 1);
          long end = choices.between(start, limit - WIDEST_GAP - 1);
          block(choices, start, end);
          start = end + 1 + (choices.chance(wide) ? choices.between(2, WIDEST_GAP) : 1);
          return end;
        });
    block(choices, start, choices.chance(0.15) ? TOP - 1 : TOP);
    return String.join("\n", choices.shuffled(ranges));
  }

  private void block(Choices choices, long first, long last) {
    Set<Long> ends = new TreeSet<>(List.of(last));
    ends.addAll(choices.list(choices.between(0, 7), () -> choices.between(first, last)));
    long next = first;
    for (long end : ends) {
      ranges.add((choices.chance(0.3) ? choices.between(first, next) : next) + "-" + end);
      next = end + 1;
    }
    ranges.addAll(
        choices.list(
            choices.between(0, 7),
            () -> {
              long low = choices.between(first, last);
              return low + "-" + choices.between(low, last);
            }));
  }
}
