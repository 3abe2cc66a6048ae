package aoc.internal.cli.hint;

import aoc.api.BadInputException;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.cli.common.PuzzleArguments;
import aoc.internal.core.host.Terminal;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import aoc.internal.store.Profile;
import java.util.concurrent.Callable;
import javax.inject.Inject;
import javax.inject.Provider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code aoc hint}. */
@CommandLine.Command(description = "Get a nudge on a puzzle, then its idea, and last a solver.")
public final class HintCommand implements BuiltInCommand, Callable<Report> {
  @Mixin PuzzleArguments which = new PuzzleArguments();

  @Option(
      names = "--part",
      paramLabel = "N",
      description = "1 or 2; without it, the first part that has no star.")
  @Nullable Integer number;

  @Option(
      names = "--level",
      paramLabel = "N",
      description =
          "1, the default, is a question; 2 is the idea; 3 is the bundled solver's source, which"
              + " holds both parts.")
  int levelNumber = 1;

  private final Provider<Profile> profile;
  private final Terminal terminal;

  @Inject
  HintCommand(Provider<Profile> profile, Terminal terminal) {
    this.profile = profile;
    this.terminal = terminal;
  }

  @Override
  public Report call() {
    PuzzleId puzzle = which.puzzle();
    Level level = Level.of(levelNumber);
    Part part = part(puzzle);
    Hints hints = Hints.of(puzzle);
    if (level == Level.SOURCE && hints.hasTwoParts()) {
      terminal.warn("this is " + hints.describe(level));
    }
    return Report.text(
            out -> {
              hints.show(part, level, terminal);
              level.next().ifPresent(next -> pointOnwards(puzzle, part, hints, next));
            })
        .plain(out -> out.println(hints.text(part, level, /* colour= */ false)))
        .json(
            () ->
                Json.object()
                    .put("year", puzzle.year())
                    .put("day", puzzle.day())
                    .put("part", part.number())
                    .put("level", level.number())
                    .put("text", hints.text(part, level, /* colour= */ false)));
  }

  private Part part(PuzzleId puzzle) {
    if (number == null) {
      return Part.of(Math.min(profile.get().earnedStars(puzzle) + 1, puzzle.parts().size()));
    }
    Part part = Part.of(number);
    if (!puzzle.parts().contains(part)) {
      throw new BadInputException(
          puzzle + " is a last day, which has no second puzzle: that star is for all the others");
    }
    return part;
  }

  private void pointOnwards(PuzzleId puzzle, Part part, Hints hints, Level next) {
    String command = "aoc hint " + puzzle.year() + " " + puzzle.day() + " --part ";
    terminal.note("\nFor " + hints.describe(next) + ":");
    terminal.note("  " + command + part.number() + " --level " + next.number());
    if (number == null && hints.hasTwoParts()) {
      int other = 3 - part.number();
      terminal.note("For part " + other + ":\n  " + command + other);
    }
  }
}
