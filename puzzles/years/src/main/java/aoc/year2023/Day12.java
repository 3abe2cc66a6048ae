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
 * <p>Techniques: recursion, dynamic programming.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Look only at the first spring. What can it be, and what smaller problem is left in each
 * case?</i>
 *
 * <p>Either it works, unless it is a {@code #}: go on with the next spring and the same groups. Or
 * the first group begins here. That needs as many springs as the group is long with no {@code .}
 * among them, and after them no {@code #}. Go on beyond that one working spring, with the other
 * groups. Add the two counts:
 *
 * <pre>{@code
 * ?#??? 2,1 = 3
 *     .    leaves  #??? 2,1 = 1
 *                      ##.  leaves  ? 1 = 1
 *     ##.  leaves  ?? 1 = 2
 * }</pre>
 *
 * <p>With no groups left, the count is 1 if no {@code #} remains, and else 0. With groups left but
 * no springs, it is 0. Append a {@code .} to the row, so that the last group has a working spring
 * after it too.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How many different questions does your recursion ever ask?</i>
 *
 * <p>Very few. What is left is always the row from some spring on, and the groups from some group
 * on. It does not matter how the springs before were filled in:
 *
 * <pre>{@code
 * ??????? 1,1,1      #..#.  leaves  ?? 1
 *                    .#.#.  leaves  ?? 1      the same question again
 * }</pre>
 *
 * <p>So keep each count in a table, by those two indexes, and look there first. This is
 * memoisation, a form of dynamic programming. An unfolded row has about 100 springs and 30 groups
 * at most, and so some 3,000 questions. Start a new table for each row, and count in 64 bits.
 *
 * <p>Put the {@code ?} only between the copies, and append the {@code .} after unfolding. A group
 * can reach from one copy into the next, so no power of part 1's count gives the answer.
 *
 * <h2>The code</h2>
 *
 * <p>{@link Day12Plain} is that recursion. This class fills a like table from the left, one group
 * at a time, and is about five times as fast. A cell counts the ways to fit the groups so far into
 * the springs up to its own, which must work. It is the cell to its left, plus the ways in which
 * the group ends just before it:
 *
 * <pre>{@code
 * springs          ?  #  ?  ?  ?  .
 * no group     [1  1] 0  0  0  0  0
 * 2             0  0  0 [1  2] 2  2
 * 2,1           0  0  0  0  0 [1  3]
 * }</pre>
 *
 * <p>Only the cells in brackets matter. To their left the groups so far do not fit, and to their
 * right the others would not. So one short array is enough, indexed by how many spare springs have
 * been used: those beyond the groups and one working spring after each.
 */
@AutoService(Day.class)
public final class Day12 extends Day {
  static final int COPIES = 5;
  private static final int DAMAGED = -1;

  private final Function<Input, List<Row>> rows = shared(Day12::parse);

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
    return total(input, COPIES);
  }

  private long total(Input input, int copies) {
    return rows.apply(input).stream()
        .mapToLong(row -> arrangements(row.unfolded(copies)))
        .reduce(0, Math::addExact);
  }

  record Row(String springs, int[] groups) {
    /** So many copies, and then a working spring to end the last group. */
    Row unfolded(int copies) {
      int[] all = new int[copies * groups.length];
      for (int copy = 0; copy < copies; copy++) {
        System.arraycopy(groups, 0, all, copy * groups.length, groups.length);
      }
      return new Row((springs + "?").repeat(copies - 1) + springs + ".", all);
    }

    /** The springs that are left over if each group takes its own, and one that works. */
    long spare() {
      long spare = springs.length();
      for (int size : groups) {
        spare -= size + 1L;
      }
      return spare;
    }
  }

  private static long arrangements(Row row) {
    long spare = row.spare();
    if (spare < 0) {
      return 0;
    }
    long[] ways = new long[(int) spare + 1];
    // Before the first group, spare springs can be used up to the first damaged one.
    int damaged = row.springs().indexOf('#');
    Arrays.fill(ways, 0, damaged < 0 ? ways.length : Math.min(ways.length, damaged + 1), 1);
    int[] runs = runs(row.springs());
    int packedEnd = -1;
    for (int size : row.groups()) {
      packedEnd += size + 1;
      place(size, packedEnd, runs, ways);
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
  private static int[] runs(String springs) {
    int[] runs = new int[springs.length()];
    int run = 0;
    for (int i = 0; i < runs.length; i++) {
      char spring = springs.charAt(i);
      runs[i] = spring == '#' ? DAMAGED : run;
      run = spring == '.' ? 0 : run + 1;
    }
    return runs;
  }

  static List<Row> parse(Input input) {
    return input.trimmed().lines().stream().map(Day12::row).toList();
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
