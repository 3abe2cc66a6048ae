package aoc.year2024;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.years.FramedGrid;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Day 20: Race Condition.
 *
 * <p>Techniques: breadth-first search, grids.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Must you race again for every cheat?</i>
 *
 * <p>No. Note once how far each cell of the track is from the start. A cheat joins two cells of the
 * track that are two steps apart, and saves the difference of their distances, less its own two
 * steps.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Does it matter which way a cheat goes between its ends?</i>
 *
 * <p>No: it is just a pair of track cells, and it takes their Manhattan distance, through walls or
 * not. For each cell, go through the diamond of offsets within reach, and count the ends whose gain
 * along the track, less that distance, is enough.
 *
 * <h2>The code</h2>
 *
 * <p>Two searches give each cell's time from the start and to the finish, so the track may branch.
 * Each offset that a cheat can span is then tried on all cells at once, in a loop without branches
 * that the JIT turns into vector instructions.
 */
@AutoService(Day.class)
public final class Day20 extends Day {
  static final Parameter SAVING =
      Parameter.of("saving", 100, "the least time that a cheat must save");

  /** The time of a cell that is off the track. Two of them still fit an int. */
  private static final int NEVER = 1 << 29;

  @Override
  public List<Example> examples() {
    // The track is a U of 8 steps. Crossing its wall saves 6, 4 or 2 from the top row down. Longer
    // cheats add the two diagonals between the top rows, which save 4 each.
    return List.of(
        Example.of("#####\n#S#E#\n#.#.#\n#.#.#\n#...#\n#####\n").with(SAVING, 4).part1(2).part2(4));
  }

  @Override
  public Object part1(Input input) {
    return cheats(input, 2);
  }

  @Override
  public Object part2(Input input) {
    return cheats(input, 20);
  }

  private static long cheats(Input input, int longest) {
    CharGrid grid = CharGrid.of(input.trimmed().lines(), "#.SE");
    FramedGrid track = FramedGrid.of(grid);
    int end = track.cell(grid.find('E'));
    int[] fromStart = track.distancesFrom(track.cell(grid.find('S')));
    if (fromStart[end] < 0) {
      throw new BadInputException("no track leads from S to E");
    }
    int slowest = fromStart[end] - input.getInt(SAVING, 1, NEVER);
    int stride = track.stride() + longest;
    int[] before = spacedOut(fromStart, track.stride(), stride);
    int[] after = spacedOut(track.distancesFrom(end), track.stride(), stride);
    return IntStream.rangeClosed(-longest, longest)
        .parallel()
        .mapToLong(
            dy -> {
              long cheats = 0;
              for (int reach = longest - Math.abs(dy), dx = -reach; dx <= reach; dx++) {
                cheats +=
                    pairsWithin(
                        before, after, dy * stride + dx, slowest - Math.abs(dx) - Math.abs(dy));
              }
              return cheats;
            })
        .sum();
  }

  /** The times in longer rows, so that no cheat wraps round from one row into the next. */
  private static int[] spacedOut(int[] times, int stride, int longerStride) {
    int rows = times.length / stride;
    int[] spaced = new int[rows * longerStride];
    Arrays.fill(spaced, NEVER);
    for (int y = 0; y < rows; y++) {
      for (int x = 0; x < stride; x++) {
        int time = times[y * stride + x];
        spaced[y * longerStride + x] = time < 0 ? NEVER : time;
      }
    }
    return spaced;
  }

  /** Counts the cells whose time before, with the time after at an offset, is within a limit. */
  private static int pairsWithin(int[] before, int[] after, int offset, int limit) {
    int pairs = 0;
    int end = Math.min(before.length, after.length - offset);
    for (int cell = Math.max(0, -offset); cell < end; cell++) {
      pairs += (before[cell] + after[cell + offset] - limit - 1) >>> 31; // 1 if negative
    }
    return pairs;
  }
}
