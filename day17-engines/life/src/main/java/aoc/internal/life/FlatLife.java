package aoc.internal.life;

import aoc.api.BadInputException;
import aoc.api.Progress;
import aoc.day17.api.Job;
import aoc.day17.api.Rule;
import aoc.internal.patterns.LiveCells;
import aoc.internal.patterns.Rle;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Runs a job in two dimensions for the cells themselves, where an engine gives only their number.
 *
 * <p>Each live cell casts a vote for every cell of its 3-by-3 block. Sorting the votes brings each
 * cell's together, so the time follows the population and not the area.
 */
final class FlatLife {
  /** A cell is y * ROW + x, shifted by ORIGIN so that neither is ever negative. */
  private static final long ROW = 1L << 30;

  private static final long ORIGIN = (ROW + 1) * Job.MAX_CYCLES;
  private static final int MAX_POPULATION = 1_000_000;

  /** The most that the populations of all cycles may add up to: some ten seconds of work. */
  private static final long MAX_CELL_STEPS = 30_000_000;

  private FlatLife() {}

  /** The pattern after the job's cycles, as RLE. */
  static String rle(Job job, Progress progress) {
    int width = job.seed().width();
    long[] cells =
        IntStream.range(0, width * job.seed().height())
            .filter(i -> job.seed().isActive(i % width, i / width))
            .mapToLong(i -> ORIGIN + i / width * ROW + i % width)
            .toArray();
    long steps = 0;
    for (int cycle = 0; cycle < job.cycles(); cycle++) {
      steps += cells.length;
      if (cells.length > MAX_POPULATION || steps > MAX_CELL_STEPS) {
        throw new BadInputException(
            "--rle follows at most %d live cells at once and %d over all cycles, which allows %d cycles here"
                .formatted(MAX_POPULATION, MAX_CELL_STEPS, cycle));
      }
      progress.update(cycle, job.cycles());
      cells = next(cells, job.rule());
    }
    LiveCells live = new LiveCells();
    Arrays.stream(cells).forEach(cell -> live.add((int) (cell % ROW), (int) (cell / ROW)));
    return Rle.write(live.pattern(), flat(job.rule()));
  }

  private static long[] next(long[] cells, Rule rule) {
    long[] votes = new long[9 * cells.length];
    for (int i = 0; i < votes.length; i++) {
      int offset = i / cells.length;
      votes[i] = cells[i % cells.length] + (offset / 3 - 1) * ROW + offset % 3 - 1;
    }
    Arrays.sort(votes);
    LongStream.Builder next = LongStream.builder();
    for (int start = 0, end = 0; start < votes.length; start = end) {
      while (end < votes.length && votes[end] == votes[start]) {
        end++;
      }
      boolean active = Arrays.binarySearch(cells, votes[start]) >= 0;
      if (rule.next(active, end - start - (active ? 1 : 0))) {
        next.add(votes[start]);
      }
    }
    return next.build().toArray();
  }

  /** The rule without counts above 8, which cannot occur here and which Golly cannot read. */
  private static String flat(Rule rule) {
    return "B" + counts(rule, /* active= */ false) + "/S" + counts(rule, /* active= */ true);
  }

  private static String counts(Rule rule, boolean active) {
    return IntStream.rangeClosed(0, 8)
        .filter(count -> rule.next(active, count))
        .mapToObj(Integer::toString)
        .collect(Collectors.joining());
  }
}
