package aoc.year2020;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Different entries, of which one pair and one triple make 2020, even if an entry could be used
 * twice. A few are small. All others are over half the sum, so no two of them are in one solution,
 * and each need only be checked against the small ones and the planted pair.
 */
@AutoService(Generator.class)
public final class Day01Generator implements Generator {
  private static final int SUM = 2020;
  private static final int SMALLEST = 20;
  private static final int LARGEST = 2010;

  @Override
  public String generate(Choices choices) {
    List<Integer> entries = choices.until(() -> core(choices), Day01Generator::hasOneAnswer);
    Set<Integer> barred = new HashSet<>(entries);
    for (int one : entries) {
      barred.add(SUM - one);
      entries.forEach(other -> barred.add(SUM - one - other));
    }
    List<Integer> free =
        new ArrayList<>(IntStream.rangeClosed(SUM / 2 + 1, LARGEST).boxed().toList());
    free.removeAll(barred);
    int others = Math.min(free.size(), choices.count(0, 200 - entries.size()));
    entries.addAll(choices.list(others, () -> free.remove(choices.between(0, free.size() - 1))));
    return Layouts.joined("\n", choices.shuffled(entries));
  }

  /** The pair, the triple and a few more small entries. */
  private static List<Integer> core(Choices choices) {
    int paired = choices.tricky(SMALLEST, SUM / 2 - 1);
    int first = choices.between(SMALLEST, SUM / 3);
    int second = choices.between(SMALLEST, SUM / 2);
    int more = Math.min(5, choices.count(0, choices.between(2, 5)));
    List<Integer> entries = choices.list(more, () -> choices.between(SMALLEST, SUM / 2 - 1));
    entries.addAll(List.of(paired, SUM - paired, first, second, SUM - first - second));
    return entries;
  }

  /** A pair comes up in two orders, and a triple in six. */
  private static boolean hasOneAnswer(List<Integer> entries) {
    int pairs = 0;
    int triples = 0;
    for (int one : entries) {
      pairs += Collections.frequency(entries, SUM - one);
      for (int other : entries) {
        triples += Collections.frequency(entries, SUM - one - other);
      }
    }
    return pairs == 2 && triples == 6 && new HashSet<>(entries).size() == entries.size();
  }
}
