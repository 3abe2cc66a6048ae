package aoc.internal.cli.store;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.cli.common.PuzzleArguments;
import aoc.internal.cli.common.ScopeArguments;
import aoc.internal.cli.common.WorkerOptions;
import aoc.internal.cli.report.Listing;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.importing.AnswerTable;
import aoc.internal.core.verdict.AnswerShape;
import aoc.internal.kit.AnswerText;
import aoc.internal.kit.UserFiles;
import aoc.internal.kit.Words;
import aoc.internal.store.Answers;
import aoc.internal.store.Change;
import aoc.internal.store.KnownAnswer;
import aoc.internal.store.KnownAnswer.Standing;
import aoc.internal.store.Profile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;
import javax.inject.Provider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code aoc answer}. */
@Command(description = "Set, import, record, list or remove known answers.")
public final class AnswerCommand implements BuiltInCommand {
  private final StoreAccess access;
  private final Provider<Recorder> recorder;

  @Inject
  AnswerCommand(StoreAccess access, Provider<Recorder> recorder) {
    this.access = access;
    this.recorder = recorder;
  }

  @Command(name = "set", description = "Store the right answer for a stored input.")
  ExitStatus set(
      @Mixin PuzzleArguments which,
      @Parameters(index = "2", paramLabel = "PART", description = "1 or 2.") int part,
      @Parameters(index = "3", paramLabel = "VALUE", description = "The answer.") String value,
      @Option(names = "--force", description = StoreAccess.FORCE) boolean force) {
    Change change =
        access
            .profile()
            .answers()
            .set(
                which.puzzle(),
                Part.of(part),
                AnswerText.read(value.strip()),
                Standing.CONFIRMED,
                force);
    return access.done(change, "the answer to " + which.puzzle() + " " + Part.of(part));
  }

  @Command(name = "import", description = "Store the answers in a table of day, part1 and part2.")
  ExitStatus importTable(
      @Parameters(
              paramLabel = "TSV|-",
              description = "The table; commas or semicolons will do too.")
          String file,
      @Option(names = "--year", required = true, paramLabel = "Y", description = "The event.")
          int year,
      @Option(names = "--force", description = StoreAccess.FORCE) boolean force) {
    Input table = UserFiles.read(file, access.terminal.in());
    List<AnswerTable.Entry> entries;
    try {
      entries = AnswerTable.parse(table, new PuzzleId(year, 1).year());
    } catch (BadInputException e) {
      throw e.in(UserFiles.label(file));
    }
    Answers answers = access.profile().answers();
    int stored = 0;
    for (AnswerTable.Entry entry : entries) {
      try {
        String value = AnswerText.read(entry.value());
        Optional<String> fault = AnswerShape.fault(value);
        if (fault.isPresent()) {
          throw new BadInputException(fault.get() + "; if it is meant, use 'aoc answer set'");
        }
        answers.set(entry.puzzle(), entry.part(), value, Standing.CONFIRMED, force);
        stored++;
      } catch (BadInputException e) {
        access.terminal.note(
            "aoc: " + UserFiles.label(file) + ": line " + entry.line() + ": " + e.getMessage());
      }
    }
    access.done(
        "Stored "
            + stored
            + " of "
            + Words.count(entries.size(), "answers")
            + " in profile '"
            + access.profile().name()
            + "'.");
    return stored == entries.size() ? ExitStatus.OK : ExitStatus.BAD_INPUT;
  }

  @Command(
      name = "record",
      description = "Keep what the engines agree on, for inputs without a known answer.")
  ExitStatus recordAnswers(
      @Mixin ScopeArguments where,
      @Mixin WorkerOptions limits,
      @Option(names = "--force", description = "Keep even a doubtful answer.") boolean force) {
    return recorder.get().record(where.scope(), limits, force);
  }

  @Command(name = "list", description = "List the known answers.")
  ExitStatus list(@Mixin ScopeArguments where) {
    Listing listing =
        new Listing("answers", "profile", "year", "day", "part", "standing", "answer");
    for (Profile profile : access.profiles()) {
      profile.answers().puzzles().stream()
          .filter(where.scope()::contains)
          .forEach(
              puzzle ->
                  profile
                      .answers()
                      .of(puzzle)
                      .forEach(
                          (part, known) ->
                              listing.row(
                                  profile.name(),
                                  puzzle.year(),
                                  puzzle.day(),
                                  part.number(),
                                  known.standing().toString(),
                                  known.value())));
    }
    return access.show(listing);
  }

  @Command(name = "remove", description = "Take an answer out of use; it stays in its file.")
  ExitStatus remove(
      @Mixin PuzzleArguments which,
      @Parameters(
              index = "2",
              arity = "0..1",
              paramLabel = "PART",
              description = "1 or 2; without it, both.")
          @Nullable Integer part) {
    PuzzleId puzzle = which.puzzle();
    List<KnownAnswer> removed = new ArrayList<>();
    for (Part each : Scope.of(puzzle).parts(puzzle, part)) {
      removed.addAll(access.profile().answers().remove(puzzle, each));
    }
    if (removed.isEmpty()) {
      throw new BadInputException(
          "profile '" + access.profile().name() + "' has no such answer for " + puzzle);
    }
    return access.done("Removed " + Words.count(removed.size(), "answers") + " of " + puzzle + ".");
  }
}
