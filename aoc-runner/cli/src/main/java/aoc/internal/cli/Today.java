package aoc.internal.cli;

import aoc.api.PuzzleId;
import aoc.internal.cli.common.BuiltIns;
import aoc.internal.site.EventCalendar;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** Lets the word "today" stand for YEAR DAY. */
final class Today {

  private Today() {}

  static List<String> expand(CommandLine root, List<String> args, EventCalendar calendar) {
    int at = args.indexOf("today");
    boolean yearGiven =
        IntStream.range(0, at)
            .anyMatch(
                i ->
                    args.get(i).matches("20\\d\\d")
                        && (i == 0 || !args.get(i - 1).startsWith("-")));
    CommandLine command = root.getSubcommands().getOrDefault(args.get(0), root);
    OptionSpec before =
        at == 0 ? null : command.getCommandSpec().optionsMap().get(args.get(at - 1));
    if (!BuiltIns.takesPuzzle(command)
        || yearGiven
        || (before != null && before.arity().max() > 0)) {
      return args;
    }
    PuzzleId puzzle =
        List.of("aoc new", "aoc start").contains(root.getCommandName())
            ? calendar.current()
            : calendar.today(args.contains("--wait"));
    List<String> expanded = new ArrayList<>(args);
    expanded.set(at, "" + puzzle.day());
    expanded.add(at, "" + puzzle.year());
    return expanded;
  }
}
