package aoc.year2019;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The droid of day 25, as its player sees it. A copy serves as a saved game. */
interface Droid {

  /**
   * What the droid says after a command.
   *
   * @param outcome {@code WAITING} for the next command, {@code HALTED} if the game is over, or
   *     {@code BUSY} if it hangs
   */
  record Reply(String text, Intcode.State outcome) {
    private static final Pattern ROOM = Pattern.compile("(?m)^== (.+) ==$");
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    boolean goesOn() {
      return outcome == Intcode.State.WAITING;
    }

    /** The rooms that it describes. The droid is now in the last one. */
    List<String> rooms() {
      return ROOM.matcher(text).results().map(match -> match.group(1)).toList();
    }

    /** The entries of the last list with this heading. */
    List<String> list(String heading) {
      int start = text.lastIndexOf(heading);
      return start < 0
          ? List.of()
          : text.substring(start)
              .lines()
              .skip(1)
              .takeWhile(line -> line.startsWith("- "))
              .map(line -> line.substring(2))
              .toList();
    }

    /** The number in the last line of a game that is over. */
    Optional<String> password() {
      String lastLine = text.strip().substring(text.strip().lastIndexOf('\n') + 1);
      return outcome == Intcode.State.HALTED
          ? NUMBER
              .matcher(lastLine)
              .results()
              .map(MatchResult::group)
              .reduce((first, second) -> second)
          : Optional.empty();
    }
  }

  Reply obey(String command);

  Droid copy();
}
