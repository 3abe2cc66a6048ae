package aoc.year2024;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.Collections;
import java.util.List;

/**
 * Reports of five to eight levels from 1 to 99. Each starts as a safe run, and then gets up to two
 * faults anywhere, the ends too: one level that is out of line, or a step that shifts all the rest.
 * So the level to remove is sometimes the earlier one of a bad pair, and sometimes the later one.
 */
@AutoService(Generator.class)
public final class Day02Generator implements Generator {
  /** The farthest that a fault moves a level. */
  private static final int FAULT = 6;

  @Override
  public String generate(Choices choices) {
    return choices.lines(choices.count(1, 1000), () -> Layouts.joined(" ", report(choices)));
  }

  private static List<Integer> report(Choices choices) {
    int trend = choices.chance(0.5) ? -1 : 1;
    List<Integer> levels = choices.list(choices.between(5, 8), () -> trend * choices.between(1, 3));
    for (int i = 1; i < levels.size(); i++) {
      levels.set(i, levels.get(i - 1) + levels.get(i));
    }
    choices.list(choices.between(0, 2), () -> spoil(choices, levels));
    int offset = choices.tricky(1 - Collections.min(levels), 99 - Collections.max(levels));
    return levels.stream().map(level -> level + offset).toList();
  }

  private static int spoil(Choices choices, List<Integer> levels) {
    int first = choices.between(0, levels.size() - 1);
    int last = choices.chance(0.5) ? levels.size() - 1 : first;
    int shift = choices.between(1, FAULT) * (choices.chance(0.5) ? -1 : 1);
    for (int i = first; i <= last; i++) {
      levels.set(i, levels.get(i) + shift);
    }
    return first;
  }
}
