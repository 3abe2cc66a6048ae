package aoc.year2025;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/**
 * A triangle of splitters below the start, on every other row and never side by side. Its two
 * slopes are complete, so beams reach both edges of the diagram. Inside it a third are missing, so
 * beams pass between rows and some splitters are never hit.
 */
@AutoService(Generator.class)
public final class Day07Generator implements Generator {
  /** An inner splitter is left out if it would make more timelines than this. */
  private static final long MOST_TIMELINES = 1_000_000_000_000_000_000L;

  private long timelines = 1;

  @Override
  public String generate(Choices choices) {
    int levels = choices.side(2, 70);
    CharGrid diagram = new CharGrid(2 * levels + 1, 2 * levels + 2, '.');
    diagram.set(levels, 0, 'S');
    long[] beams = new long[diagram.width()];
    beams[levels] = 1;
    for (int level = 0; level < levels; level++) {
      for (int aside = -level; aside <= level; aside += 2) {
        int x = levels + aside;
        if (Math.abs(aside) == level
            || (choices.chance(0.67) && timelines + beams[x] <= MOST_TIMELINES)) {
          diagram.set(x, 2 * level + 2, '^');
          split(beams, x);
        }
      }
    }
    return diagram.toString();
  }

  private void split(long[] beams, int x) {
    timelines += beams[x];
    beams[x - 1] += beams[x];
    beams[x + 1] += beams[x];
    beams[x] = 0;
  }
}
