package aoc.internal.years.year2023;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.Collections;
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
  private record Row(String springs, int[] groups) {
    Row unfolded(int copies) {
      int[] all = new int[copies * groups.length];
      Arrays.setAll(all, i -> groups[i % groups.length]);
      return new Row(String.join("?", Collections.nCopies(copies, springs)), all);
    }
  }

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
        .mapToLong(row -> arrangements(row.unfolded(copies)))
        .reduce(0, Math::addExact);
  }

  private static long arrangements(Row row) {
    char[] springs = (row.springs() + ".").toCharArray();
    long spare =
        springs.length - Arrays.stream(row.groups()).asLongStream().sum() - row.groups().length;
    if (spare < 0) {
      return 0;
    }
    // How many springs just before each position could all be damaged.
    int[] run = new int[springs.length];
    for (int i = 1; i < run.length; i++) {
      run[i] = springs[i - 1] == '.' ? 0 : run[i - 1] + 1;
    }
    long[] ways = new long[(int) spare + 1];
    for (int used = 0; used < ways.length && (used == 0 || springs[used - 1] != '#'); used++) {
      ways[used] = 1;
    }
    int packedEnd = -1;
    for (int size : row.groups()) {
      packedEnd += size + 1;
      long count = 0;
      for (int used = 0; used < ways.length; used++) {
        // This spring must work. The group ended just before it, or earlier.
        int after = packedEnd + used;
        count =
            springs[after] == '#' ? 0 : Math.addExact(count, run[after] >= size ? ways[used] : 0);
        ways[used] = count;
      }
    }
    return ways[ways.length - 1];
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
