package aoc.year2018;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Six digits that are read off the scoreboard, where they appear for the first time, so part 2 has
 * an answer. At real size that is after some twenty million recipes. They may start with a 0.
 */
@AutoService(Generator.class)
public final class Day14Generator implements Generator {
  private static final int DIGITS = 6;
  private static final int MILLION = 1_000_000;
  private static final int RECIPES = 20_320_000;

  /** Six digits, and the recipe at which they first end. */
  private record Debut(int digits, int recipe) {
    /** The scoreboard is the same for every input, so it is searched once, when first needed. */
    static final List<Debut> ALL = debuts();
  }

  @Override
  public String generate(Choices choices) {
    int recipes = Math.min(RECIPES, choices.count(20, RECIPES));
    List<Debut> early = Debut.ALL.stream().takeWhile(debut -> debut.recipe < recipes).toList();
    // Any within a fiftieth of the latest will do.
    int from = early.get(early.size() - 1).recipe / 50 * 49;
    Debut chosen = choices.pick(early.stream().filter(debut -> debut.recipe >= from).toList());
    return Integer.toString(MILLION + chosen.digits).substring(1);
  }

  private static List<Debut> debuts() {
    byte[] board = scoreboard();
    boolean[] seen = new boolean[MILLION];
    List<Debut> debuts = new ArrayList<>();
    for (int i = 0, window = 0; i < RECIPES; i++) {
      window = 10 * window + board[i] - (i < DIGITS ? 0 : MILLION * board[i - DIGITS]);
      if (i >= DIGITS - 1 && !seen[window]) {
        seen[window] = true;
        debuts.add(new Debut(window, i));
      }
    }
    return List.copyOf(debuts);
  }

  private static byte[] scoreboard() {
    byte[] board = Arrays.copyOf(new byte[] {3, 7}, RECIPES + 1);
    for (int length = 2, one = 0, other = 1; length < RECIPES; ) {
      int sum = board[one] + board[other];
      // A 1 that is not needed is overwritten.
      board[length] = 1;
      length += sum / 10;
      board[length++] = (byte) (sum % 10);
      one = step(board, one, length);
      other = step(board, other, length);
    }
    return board;
  }

  private static int step(byte[] board, int recipe, int length) {
    int next = recipe + 1 + board[recipe];
    return next < length ? next : next % length;
  }
}
