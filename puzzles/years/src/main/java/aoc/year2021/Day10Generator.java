package aoc.year2021;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Lines of brackets whose first chunk never closes, so each is incomplete unless a wrong closer
 * corrupts it. A corrupted line may have several wrong ones. The number of incomplete lines is odd.
 */
@AutoService(Generator.class)
public final class Day10Generator implements Generator {
  private static final String OPENERS = "([{<";
  private static final String CLOSERS = ")]}>";

  /**
   * Gives completion scores that are too large for an int, and far too small to overflow a long.
   */
  private static final int DEEPEST = 15;

  /** The kinds of the chunks that are open in the current line. */
  private final Deque<Integer> open = new ArrayDeque<>();

  private boolean corrupted;
  private int incomplete;

  @Override
  public String generate(Choices choices) {
    // With this rate of mistakes, about half of the lines of real length have one.
    List<String> lines =
        choices.list(choices.count(1, choices.between(90, 109)), () -> line(choices, 0.017));
    if (incomplete % 2 == 0) {
      lines.add(choices.between(0, lines.size()), line(choices, 0));
    }
    return String.join("\n", lines);
  }

  private String line(Choices choices, double mistakeRate) {
    open.clear();
    corrupted = false;
    int length = Math.min(109, choices.side(3, choices.between(90, 109)));
    String line = choices.text(length, () -> bracket(choices, mistakeRate * 100 / length));
    incomplete += corrupted ? 0 : 1;
    return line;
  }

  private char bracket(Choices choices, double mistakeRate) {
    int kind = choices.between(0, OPENERS.length() - 1);
    boolean closes = choices.chance(0.37);
    boolean wrong = choices.chance(mistakeRate) && mistakeRate > 0;
    if (open.size() <= 1 || (open.size() < DEEPEST && !closes)) {
      open.push(kind);
      return OPENERS.charAt(kind);
    }
    int expected = open.pop();
    corrupted |= wrong && kind != expected;
    return CLOSERS.charAt(wrong ? kind : expected);
  }
}
