package aoc.internal.cli.start;

import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.hint.Hints;
import aoc.internal.cli.hint.Level;
import aoc.internal.core.host.Terminal;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/**
 * Shows a part's hints, one level further on each press. After the source it starts again, whether
 * that was shown or not, so that nobody has to see the source to read the idea once more.
 */
final class HintKey {
  private final PuzzleId puzzle;
  private final Predicate<String> player;
  private final Terminal terminal;
  private final Map<Part, Level> due = new ConcurrentHashMap<>();
  private volatile boolean asking;

  /** The player is asked a question, and says yes or no. */
  HintKey(PuzzleId puzzle, Predicate<String> player, Terminal terminal) {
    this.puzzle = puzzle;
    this.player = player;
    this.terminal = terminal;
  }

  /** May wait for the reply to a question. */
  void press(Part part) {
    Hints hints = Hints.of(puzzle);
    Level level = due.getOrDefault(part, Level.QUESTION);
    if (level == Level.SOURCE && !confirm("Show " + hints.describe(level) + "?")) {
      terminal.note("Not shown.");
    } else {
      hints.show(part, level, terminal);
    }
    Level next = level.next().orElse(Level.QUESTION);
    due.put(part, next);
    terminal.note(
        switch (next) {
          case QUESTION -> "\nh starts again, from the nudge.";
          case IDEA -> "\nh again gives " + hints.describe(next) + ".";
          case SOURCE -> "\nh again offers " + hints.describe(next) + ".";
        });
  }

  /** This question changes nothing in the store, so saves need not wait for its reply. */
  boolean isAsking() {
    return asking;
  }

  private boolean confirm(String question) {
    asking = true;
    try {
      return player.test(question);
    } finally {
      asking = false;
    }
  }
}
