package aoc.year2018;

import static java.util.stream.Collectors.joining;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Day 14: Chocolate Charts.
 *
 * <p>Techniques: simulation.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How many recipes can one round add?</i>
 *
 * <p>It adds one or two, since two digits add up to 18 at most. Keep the scores in a growing array
 * and the elves as two indexes, which move only after the new scores are in. The board may
 * overshoot by one, so take the ten scores by position and not from the end.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>If a round adds two recipes, where might your digits end?</i>
 *
 * <p>They may end at the first of the two, so compare the end of the board after each single new
 * score. Treat the input as digits, since a leading zero counts. No short cut is known: expect many
 * millions of recipes, and do not search the whole board again each time.
 *
 * <h2>The code</h2>
 *
 * <p>The recipes are made cheaply: a byte each, with no branch on whether a sum has one digit or
 * two. The search compares eight recipes at once, as one long.
 */
@AutoService(Day.class)
public final class Day14 extends Day {
  private static final int MOST_RECIPES = 125_000_000;

  /** Recipes are made and searched in batches that stay in the processor's cache. */
  private static final int BATCH = 1 << 14;

  private static final VarHandle EIGHT_BYTES =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private static final class Scoreboard {
    byte[] scores = Arrays.copyOf(new byte[] {3, 7}, 40_000);
    int size = 2;
    int firstElf = 0;
    int secondElf = 1;

    void growTo(int wanted) {
      if (wanted + 2 > scores.length) {
        scores =
            Arrays.copyOf(
                scores,
                Math.max(wanted + 2, Math.min(5 * scores.length, MOST_RECIPES + 2 * BATCH)));
      }
      byte[] board = scores;
      int count = size;
      int first = firstElf;
      int second = secondElf;
      while (count < wanted) {
        int a = board[first];
        int b = board[second];
        int tens = (9 - a - b) >>> 31;
        // The 1 is overwritten if the sum has no tens.
        board[count] = 1;
        count += tens;
        board[count++] = (byte) (a + b - 10 * tens);
        first += 1 + a;
        second += 1 + b;
        if (first >= count) {
          first %= count;
        }
        if (second >= count) {
          second %= count;
        }
      }
      size = count;
      firstElf = first;
      secondElf = second;
    }
  }

  @Override
  public List<Example> examples() {
    return List.of(Example.of("1147\n").part1("6891054102").part2(244));
  }

  @Override
  public Object part1(Input input) {
    int skipped = input.trimmed().line().toInt(0, MOST_RECIPES);
    Scoreboard board = new Scoreboard();
    board.growTo(skipped + 10);
    return IntStream.range(skipped, skipped + 10)
        .mapToObj(i -> "" + board.scores[i])
        .collect(joining());
  }

  @Override
  public Object part2(Input input) {
    String digits = input.trimmed().line().only("0123456789");
    if (digits.length() > Long.BYTES) {
      throw new DeclinedException("it looks for at most " + Long.BYTES + " digits");
    }
    long wanted = 0;
    for (int i = digits.length() - 1; i >= 0; i--) {
      wanted = (wanted << Byte.SIZE) + digits.charAt(i) - '0';
    }
    long mask = -1L >>> (Long.SIZE - Byte.SIZE * digits.length());
    Scoreboard board = new Scoreboard();
    for (int start = 0; start < MOST_RECIPES; start += BATCH) {
      board.growTo(start + BATCH + Long.BYTES);
      int found = find(board.scores, start, wanted, mask);
      if (found >= 0) {
        return found;
      }
    }
    throw new DeclinedException("the digits are not among the first " + MOST_RECIPES + " recipes");
  }

  private static int find(byte[] scores, int start, long wanted, long mask) {
    for (int at = start; at < start + BATCH; at++) {
      if (((long) EIGHT_BYTES.get(scores, at) & mask) == wanted) {
        return at;
      }
    }
    return -1;
  }
}
