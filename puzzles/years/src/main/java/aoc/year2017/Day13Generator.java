package aoc.year2017;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Scanners by depth, built round a planted delay of nearly four million.
 *
 * <p>The delays that are still safe lie a fixed stride apart. Each range in turn multiplies the
 * stride by a prime: its scanners are put at depths that catch the delays in between. In the end no
 * earlier delay is left. The planted one is 2 more than a multiple of 4, which puts a scanner at
 * depth 0, where being caught has no severity.
 */
@AutoService(Generator.class)
public final class Day13Generator implements Generator {
  /** With each, the least common multiple of the periods grows by one prime. */
  private static final List<Integer> RANGES = List.of(2, 3, 4, 5, 6, 8, 9, 10, 12, 14, 17, 18);

  private static final int REAL_DELAY = 4_000_000;
  private static final int REAL_DEPTHS = 100;

  /** Less than the last stride. */
  private static final int LONGEST_DELAY = 24_000_000;

  @Override
  public String generate(Choices choices) {
    int most = Math.min(LONGEST_DELAY, choices.count(0, REAL_DELAY)) / 4;
    int delay = 4 * choices.between(most - most / 20, most) + 2;
    Map<Integer, String> scanners = new TreeMap<>();
    int stride = 1;
    for (int range : RANGES) {
      int period = 2 * (range - 1);
      int gap = stride;
      for (; gap % period != 0; gap += stride) {
        if (gap <= delay) {
          int depth = Math.floorMod(gap - delay, period);
          while (scanners.containsKey(depth)) {
            depth += period;
          }
          choices.assume(depth < REAL_DEPTHS || delay > REAL_DELAY + 2);
          scanners.put(depth, depth + ": " + range);
        }
      }
      stride = gap;
    }
    return String.join("\n", scanners.values());
  }
}
