package aoc.internal.year2020;

import aoc.api.Answer;
import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Grid;
import aoc.api.Input;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Day 11: Seating System.
 *
 * <p>From an empty room, all undecided seats fill and empty in step. A seat with fewer undecided
 * neighbours than the tolerance cannot be crowded out, so it stays taken for good, and its
 * neighbours end up empty for good. Deciding seats wave by wave touches each once, where {@link
 * Day11Plain} plays about a hundred rounds.
 */
@AutoService(Solver.class)
public final class Day11 implements Solver {
  private static final int DIRECTIONS = 8;

  @Override
  public PuzzleId puzzle() {
    return new PuzzleId(2020, 11);
  }

  @Override
  public String engine() {
    return "waves";
  }

  @Override
  public List<Example> examples() {
    return List.of(Example.of("LLL.LL\nL.LLLL\nLLL..L\n.LLLLL\nLL.LLL\n").part1(11).part2(11));
  }

  @Override
  public Answer part1(Input input) {
    return settle(neighbours(input.grid(".L"), 1), 4);
  }

  @Override
  public Answer part2(Input input) {
    return settle(neighbours(input.grid(".L"), Integer.MAX_VALUE), 5);
  }

  private static Answer settle(int[][] neighbours, int tolerance) {
    int[] undecidedAround = Arrays.stream(neighbours).mapToInt(around -> around.length).toArray();
    boolean[] decided = new boolean[neighbours.length];
    int[] wave =
        IntStream.range(0, neighbours.length)
            .filter(seat -> undecidedAround[seat] < tolerance)
            .toArray();
    int taken = 0;
    int empty = 0;
    while (wave.length > 0) {
      taken += wave.length;
      Arrays.stream(wave).forEach(seat -> decided[seat] = true);
      IntStream.Builder relieved = IntStream.builder();
      for (int seat : wave) {
        for (int vacated : neighbours[seat]) {
          if (!decided[vacated]) {
            decided[vacated] = true;
            empty++;
            Arrays.stream(neighbours[vacated])
                .filter(next -> --undecidedAround[next] == tolerance - 1)
                .forEach(relieved);
          }
        }
      }
      wave = relieved.build().filter(seat -> !decided[seat]).toArray();
    }
    if (taken + empty < neighbours.length) {
      throw neverSettles();
    }
    return Answer.of(taken);
  }

  static BadInputException neverSettles() {
    return new BadInputException("the seating never settles: some seats fill and empty for ever");
  }

  /** For each seat, the first seat in each direction, at most {@code sight} steps away. */
  private static int[][] neighbours(Grid room, int sight) {
    int[] seatAt = new int[room.width() * room.height()];
    int seats = 0;
    for (int cell = 0; cell < seatAt.length; cell++) {
      seatAt[cell] = room.at(cell % room.width(), cell / room.width()) == 'L' ? seats++ : -1;
    }
    int[][] neighbours = new int[seats][];
    int[] seen = new int[DIRECTIONS];
    for (int cell = 0; cell < seatAt.length; cell++) {
      if (seatAt[cell] < 0) {
        continue;
      }
      int count = 0;
      for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
          int x = cell % room.width() + dx;
          int y = cell / room.width() + dy;
          for (int steps = 1;
              steps < sight && room.contains(x, y) && room.at(x, y) == '.';
              steps++) {
            x += dx;
            y += dy;
          }
          if ((dx != 0 || dy != 0) && room.contains(x, y) && room.at(x, y) == 'L') {
            seen[count++] = seatAt[y * room.width() + x];
          }
        }
      }
      neighbours[seatAt[cell]] = Arrays.copyOf(seen, count);
    }
    return neighbours;
  }
}
