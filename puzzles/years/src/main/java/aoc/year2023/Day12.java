package aoc.year2023;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * Day 12: Hot Springs.
 *
 * <p>Pack the groups to the left, each followed by one working spring, and some springs are spare.
 * An arrangement shifts each group right by some of those, never by fewer than the group before. So
 * place the groups one by one, and count the ways for each number of spare springs used so far.
 */
@AutoService(Day.class)
public final class Day12 extends Day {
  private static final int DAMAGED = -1;

  private record Row(String springs, int[] groups) {}

  private final Function<Input, List<Row>> rows =
      shared(input -> input.trimmed().lines().stream().map(Day12::row).toList());

  @Override
  public List<Example> examples() {
    // Unfolded, the first row puts five single springs into 14 places: 10 choose 5.
    return List.of(Example.of("?? 1\n#?.# 2,1\n").part1(2 + 1).part2(252 + 1));
  }

  @Override
  public Object part1(Input input) {
    return total(input, 1);
  }

  @Override
  public Object part2(Input input) {
    return total(input, 5);
  }

  private long total(Input input, int copies) {
    return rows.apply(input).stream()
        .mapToLong(row -> arrangements(row, copies))
        .reduce(0, Math::addExact);
  }

  private static long arrangements(Row row, int copies) {
    char[] springs = (row.springs() + "?").repeat(copies).toCharArray();
    springs[springs.length - 1] = '.';
    long spare = springs.length;
    for (int size : row.groups()) {
      spare -= copies * (size + 1L);
    }
    if (spare < 0) {
      return 0;
    }
    int[] runs = runs(springs);
    long[] ways = new long[(int) spare + 1];
    // Before the first group, spare springs can be used up to the first damaged one.
    int damaged = row.springs().indexOf('#');
    Arrays.fill(ways, 0, damaged < 0 ? ways.length : Math.min(ways.length, damaged + 1), 1);
    for (int copy = 0, packedEnd = -1; copy < copies; copy++) {
      for (int size : row.groups()) {
        packedEnd += size + 1;
        place(size, packedEnd, runs, ways);
      }
    }
    return ways[ways.length - 1];
  }

  /**
   * Updates the counts for one more group, which would end just before {@code packedEnd} if no
   * spare spring were used.
   */
  private static void place(int size, int packedEnd, int[] runs, long[] ways) {
    long count = 0;
    for (int used = 0; used < ways.length; used++) {
      // This spring must work. The group ended just before it, or earlier.
      int run = runs[packedEnd + used];
      count = run == DAMAGED ? 0 : count + (run >= size ? ways[used] : 0);
      if (count < 0) {
        throw new DeclinedException("a count of arrangements outgrows 63 bits");
      }
      ways[used] = count;
    }
  }

  /** For each spring that may work, how many just before it could all be damaged. */
  private static int[] runs(char[] springs) {
    int[] runs = new int[springs.length];
    for (int i = 0, run = 0; i < springs.length; i++) {
      runs[i] = springs[i] == '#' ? DAMAGED : run;
      run = springs[i] == '.' ? 0 : run + 1;
    }
    return runs;
  }

  private static Row row(Line line) {
    List<Line> fields = line.fields("{} {}");
    return new Row(
        fields.get(0).only(".#?"),
        fields.get(1).split(",").stream()
            .mapToInt(size -> size.toInt(1, Integer.MAX_VALUE))
            .toArray());
  }
}
