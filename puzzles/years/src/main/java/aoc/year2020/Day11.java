package aoc.year2020;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Grid;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;

/**
 * Day 11: Seating System.
 *
 * <p>Techniques: cellular automata, grids.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>While you decide one seat, may any of its neighbours have changed already?</i>
 *
 * <p>No, so read from the old grid and write into a new one. Repeat until a round changes nothing,
 * and count the taken seats. Take care at the edges, where a negative index wraps round in some
 * languages.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Do the seats that can be seen from a seat ever change?</i>
 *
 * <p>They do not, since the floor stays floor and an empty seat blocks the view as well as a taken
 * one. So list once, for each seat, the first seat in each of the eight directions, and play the
 * rounds with those lists. The number that makes a person leave has changed too.
 *
 * <h2>The code</h2>
 *
 * <p>From an empty room, all undecided seats fill and empty in step. A seat with fewer undecided
 * neighbours than the tolerance cannot be crowded out, so it stays taken for good, and its
 * neighbours end up empty for good. Deciding seats wave by wave touches each once, where {@link
 * Day11Plain} plays about a hundred rounds.
 */
@AutoService(Day.class)
public final class Day11 extends Day {
  /** Cells that hold no seat's number. */
  private static final int FLOOR = -1;

  private static final int WALL = -2;

  @Override
  public List<Example> examples() {
    return List.of(Example.of("LLL.LL\nL.LLLL\nLLL..L\n.LLLLL\nLL.LLL\n").part1(11).part2(11));
  }

  @Override
  public Object part1(Input input) {
    return new Seating(neighbours(input.trimmed().grid(".L"), false), 4).settle();
  }

  @Override
  public Object part2(Input input) {
    return new Seating(neighbours(input.trimmed().grid(".L"), true), 5).settle();
  }

  private enum Fate {
    UNDECIDED,
    TAKEN,
    EMPTY
  }

  private static final class Seating {
    private final int[][] neighbours;
    private final int tolerance;
    private final Fate[] fates;
    private final int[] undecidedAround;

    /** The seats that can no longer be crowded out, in the order that this came about. */
    private final int[] safe;

    private int safeCount;

    Seating(int[][] neighbours, int tolerance) {
      this.neighbours = neighbours;
      this.tolerance = tolerance;
      fates = new Fate[neighbours.length];
      undecidedAround = new int[neighbours.length];
      safe = new int[neighbours.length];
      for (int seat = 0; seat < neighbours.length; seat++) {
        fates[seat] = Fate.UNDECIDED;
        undecidedAround[seat] = neighbours[seat].length;
        if (undecidedAround[seat] < tolerance) {
          safe[safeCount++] = seat;
        }
      }
    }

    int settle() {
      int taken = 0;
      for (int start = 0, end = safeCount; start < end; start = end, end = safeCount) {
        // A whole wave sits down before anyone leaves, since its seats may be neighbours.
        for (int i = start; i < end; i++) {
          if (fates[safe[i]] == Fate.UNDECIDED) {
            fates[safe[i]] = Fate.TAKEN;
            taken++;
          }
        }
        for (int i = start; i < end; i++) {
          if (fates[safe[i]] == Fate.TAKEN) {
            vacateAround(safe[i]);
          }
        }
      }
      if (Arrays.asList(fates).contains(Fate.UNDECIDED)) {
        throw neverSettles();
      }
      return taken;
    }

    private void vacateAround(int seat) {
      for (int vacated : neighbours[seat]) {
        if (fates[vacated] == Fate.UNDECIDED) {
          fates[vacated] = Fate.EMPTY;
          for (int relieved : neighbours[vacated]) {
            if (undecidedAround[relieved]-- == tolerance) {
              safe[safeCount++] = relieved;
            }
          }
        }
      }
    }
  }

  static BadInputException neverSettles() {
    return new BadInputException("the seating never settles: some seats fill and empty for ever");
  }

  /** For each seat, the seats that it sees. */
  private static int[][] neighbours(Grid room, boolean acrossFloor) {
    int stride = room.width() + 1; // One column of wall serves both sides.
    int[] cells = new int[(room.height() + 2) * stride + 1];
    Arrays.fill(cells, WALL);
    int seats = 0;
    for (int y = 0; y < room.height(); y++) {
      for (int x = 0; x < room.width(); x++) {
        cells[(y + 1) * stride + x + 1] =
            room.at(x, y) == 'L' ? seats++ : acrossFloor ? FLOOR : WALL;
      }
    }
    int[] steps = {-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1};
    int[][] neighbours = new int[seats][];
    for (int cell = 0; cell < cells.length; cell++) {
      if (cells[cell] >= 0) {
        neighbours[cells[cell]] = seenFrom(cell, cells, steps);
      }
    }
    return neighbours;
  }

  private static int[] seenFrom(int cell, int[] cells, int[] steps) {
    int[] seen = new int[steps.length];
    int count = 0;
    for (int step : steps) {
      int at = cell + step;
      while (cells[at] == FLOOR) {
        at += step;
      }
      if (cells[at] != WALL) {
        seen[count++] = cells[at];
      }
    }
    return Arrays.copyOf(seen, count);
  }
}
