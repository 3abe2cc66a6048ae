package aoc.year2024;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;

/**
 * Day 5: Print Queue.
 *
 * <p>Techniques: sorting, topological order.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which pair of pages would prove an update wrong?</i>
 *
 * <p>One for which a rule demands the opposite order. Keep the rules as a set of pairs, and test
 * every two pages of an update. Do not look for one order of all pages: taken together, real rules
 * run in circles.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Can the rules serve as a comparison?</i>
 *
 * <p>In real inputs there is a rule for every two pages of an update, so sort each wrong update
 * with them. Or skip the sorting: the middle page is the one that must come before exactly half of
 * the others.
 *
 * <h2>The code</h2>
 *
 * <p>This also follows chains of rules, so it needs no rule for every pair. If no page comes after
 * half of the others and before the rest, the update is refused.
 */
@AutoService(Day.class)
public final class Day05 extends Day {
  private static final int PAGES = 1000;

  /** An update. Bit j of {@code later[i]} says that a rule puts its page j after its page i. */
  private record Update(Line line, int[] pages, long[] later) {
    boolean isOrdered() {
      for (int i = 0; i < later.length; i++) {
        if (Long.numberOfTrailingZeros(later[i]) <= i) {
          return false;
        }
      }
      return true;
    }
  }

  private final Function<Input, List<Update>> updates = shared(Day05::parse);

  @Override
  public List<Example> examples() {
    // The rules order the pages 30, 10, 40, 20. The last two updates get 10 and 40 in the middle.
    return List.of(
        Example.of("30|10\n30|40\n30|20\n10|40\n10|20\n40|20\n\n30,10,20\n40,30,10\n20,10,40\n")
            .part1(10)
            .part2(50));
  }

  @Override
  public Object part1(Input input) {
    return updates.apply(input).stream()
        .filter(Update::isOrdered)
        .mapToLong(update -> update.pages()[update.pages().length / 2])
        .sum();
  }

  @Override
  public Object part2(Input input) {
    return updates.apply(input).stream()
        .filter(update -> !update.isOrdered())
        .mapToLong(Day05::middleOnceOrdered)
        .sum();
  }

  private static int middleOnceOrdered(Update update) {
    long[] later = withChains(update.later());
    int[] earlierPages = new int[later.length];
    for (int i = 0; i < later.length; i++) {
      if (((later[i] >> i) & 1) == 1) {
        throw update.line().error("the rules for these pages contradict each other");
      }
      for (int j = 0; j < later.length; j++) {
        earlierPages[j] += (int) ((later[i] >> j) & 1);
      }
    }
    for (int i = 0; i < later.length; i++) {
      if (earlierPages[i] == later.length / 2 && Long.bitCount(later[i]) == later.length / 2) {
        return update.pages()[i];
      }
    }
    throw update.line().error("the rules do not settle which page is in the middle");
  }

  /** Adds what follows from the rules: a before b and b before c put a before c. */
  private static long[] withChains(long[] direct) {
    long[] later = direct.clone();
    for (int via = 0; via < later.length; via++) {
      for (int i = 0; i < later.length; i++) {
        later[i] |= ((later[i] >> via) & 1) * later[via];
      }
    }
    return later;
  }

  private static List<Update> parse(Input input) {
    List<List<Line>> sections = input.trimmed().paragraphs(2);
    BitSet rules = new BitSet();
    for (Line line : sections.get(0)) {
      int[] pages = line.ints("{}|{}", 0, PAGES - 1);
      rules.set(pages[0] * PAGES + pages[1]);
    }
    return sections.get(1).stream().map(line -> update(line, rules)).toList();
  }

  private static Update update(Line line, BitSet rules) {
    int[] pages = line.split(",").stream().mapToInt(page -> page.toInt(0, PAGES - 1)).toArray();
    if (pages.length % 2 == 0 || pages.length > Long.SIZE) {
      throw line.expected("an odd number of pages, 63 at most");
    }
    long[] later = new long[pages.length];
    for (int i = 0; i < pages.length; i++) {
      for (int j = 0; j < pages.length; j++) {
        later[i] |= (rules.get(pages[i] * PAGES + pages[j]) ? 1L : 0L) << j;
      }
    }
    return new Update(line, pages, later);
  }
}
