package aoc.internal.cli;

import aoc.api.PuzzleId;
import aoc.internal.core.site.EventCalendar;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Lets the word "today" stand for YEAR DAY. */
final class Today {
  private static final Set<String> COMMANDS =
      Set.of(
          "run", "verify", "list", "new", "input", "answer", "example", "read", "submit", "bench");
  private static final Set<String> BEFORE_A_NAME =
      Set.of(
          "--engine",
          "--input",
          "--junit",
          "--answer",
          "--expect",
          "--save",
          "--compare",
          "import",
          "plugin");

  private Today() {}

  static List<String> expand(String command, List<String> args, EventCalendar calendar) {
    int at = args.indexOf("today");
    boolean yearGiven =
        IntStream.range(0, at)
            .anyMatch(
                i ->
                    args.get(i).matches("20\\d\\d")
                        && (i == 0 || !args.get(i - 1).startsWith("-")));
    if (!COMMANDS.contains(command)
        || yearGiven
        || (at > 0 && BEFORE_A_NAME.contains(args.get(at - 1)))) {
      return args;
    }
    PuzzleId puzzle = calendar.today(args.contains("--wait"));
    List<String> expanded = new ArrayList<>(args);
    expanded.set(at, "" + puzzle.day());
    expanded.add(at, "" + puzzle.year());
    return expanded;
  }
}
