package aoc.internal.cli.store;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.cli.common.PuzzleArguments;
import aoc.internal.cli.common.Runners;
import aoc.internal.cli.common.ScopeArguments;
import aoc.internal.cli.report.Listing;
import aoc.internal.cli.site.Fetcher;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.importing.Importer;
import aoc.internal.core.importing.Survey;
import aoc.internal.core.run.Runner;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import aoc.internal.store.Change;
import aoc.internal.store.Inputs;
import aoc.internal.store.Profile;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import javax.inject.Inject;
import javax.inject.Provider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code aoc input}. */
@Command(description = "Add, import, fetch, list, show or remove puzzle inputs.")
public final class InputCommand implements BuiltInCommand {
  private final StoreAccess access;
  private final Provider<Fetcher> fetcher;
  private final Provider<Runners> runners;

  @Inject
  InputCommand(StoreAccess access, Provider<Fetcher> fetcher, Provider<Runners> runners) {
    this.runners = runners;
    this.access = access;
    this.fetcher = fetcher;
  }

  @Command(name = "add", description = "Store the input of one puzzle.")
  ExitStatus add(
      @Mixin PuzzleArguments which,
      @Parameters(index = "2", paramLabel = "FILE|-", description = "The input.") String file,
      @Option(names = "--force", description = StoreAccess.FORCE) boolean force) {
    Profile profile = access.profile();
    Change change = profile.inputs().add(which.puzzle(), access.inputBytes(file), force);
    return access.done(
        change, "the input of " + which.puzzle() + " in profile '" + profile.name() + "'");
  }

  @Command(
      name = "import",
      description =
          "Take the inputs in a folder, or in the cache of aocd, cargo-aoc or fspoettel's template.")
  ExitStatus importFolder(
      @Parameters(paramLabel = "DIR", description = "Where to look.") Path folder,
      @Option(
              names = "--year",
              paramLabel = "Y",
              description = "The year of files that name none; other years are skipped.")
          @Nullable Integer year,
      @Option(names = "--dry-run", description = "Only say what would happen.") boolean dryRun,
      @Option(names = "--force", description = StoreAccess.FORCE) boolean force) {
    Importer importer = new Importer(access.store(), access.profile(), force, dryRun);
    Importer.Outcome outcome =
        importer.run(Survey.of(folder, year == null ? 0 : new PuzzleId(year, 1).year()));
    ImportReport.print(outcome, dryRun, access);
    ImportReport.requireNoConflict(outcome);
    if (outcome.taken().isEmpty()) {
      throw new BadInputException(
          "found no input to take; expected names such as day01.txt, 1.txt, day1/input or 2020/01.in");
    }
    return ExitStatus.OK;
  }

  @Command(
      name = "fetch",
      description = "Download inputs, and learn your accepted answers, from the site.")
  ExitStatus fetch(
      @Parameters(index = "0", paramLabel = "YEAR|all", description = "The event, or every event.")
          String year,
      @Parameters(
              index = "1",
              arity = "0..1",
              paramLabel = "DAY",
              description = "The day, or a range such as 1-10; without it, every unlocked day.")
          @Nullable String day,
      @Option(names = "--mine", description = "Only the days that you have a solver for.")
          boolean mine,
      @Option(names = "--wait", description = "Count down to the unlock.") boolean wait,
      @Option(names = "--refresh", description = "Read the puzzle pages again.") boolean refresh) {
    Scope scope = Scope.parse(year, day);
    Predicate<PuzzleId> wanted = mine ? ownPuzzles(scope)::contains : scope::contains;
    return access.show(fetcher.get().fetch(scope.year(), wanted, wait, refresh));
  }

  private Set<PuzzleId> ownPuzzles(Scope scope) {
    Set<PuzzleId> own = new HashSet<>();
    try (Runner runner = runners.get().onlooker(scope)) {
      runners.get().warn(runner, scope).forEach(problem -> problem.puzzle().ifPresent(own::add));
      runner.engines().stream()
          .filter(Engine::isYours)
          .map(Engine::puzzle)
          .filter(scope::contains)
          .forEach(own::add);
    }
    if (own.isEmpty()) {
      throw new BadInputException(
          "you have no solver for " + scope + " here: go to your workspace, or leave out --mine");
    }
    return own;
  }

  @Command(name = "list", description = "List the stored inputs.")
  ExitStatus list(@Mixin ScopeArguments where) {
    Listing listing = new Listing("inputs", "profile", "year", "day", "lines", "file");
    for (Profile profile : access.profiles()) {
      Inputs inputs = profile.inputs();
      inputs.readable(access.terminal::warn).stream()
          .filter(where.scope()::contains)
          .forEach(
              puzzle ->
                  listing.row(
                      profile.name(),
                      puzzle.year(),
                      puzzle.day(),
                      inputs.require(puzzle).text().lines().count(),
                      inputs.file(puzzle).toString()));
    }
    return access.show(listing);
  }

  @Command(name = "show", description = "Print an input as solvers see it.")
  Report show(@Mixin PuzzleArguments which) {
    String text = access.profile().inputs().require(which.puzzle()).text();
    // A pipe gets the exact text, whatever is in it.
    boolean exact = !Terminal.isScreen("out");
    return Report.text(out -> (exact ? access.terminal.rawOut() : out).print(text))
        .json(() -> Json.object().put("text", text));
  }

  @Command(name = "remove", description = "Take an input out of use; a copy is kept.")
  ExitStatus remove(@Mixin PuzzleArguments which) {
    Path kept = access.profile().inputs().remove(which.puzzle());
    return access.done("Removed the input of " + which.puzzle() + "; it is kept as " + kept);
  }
}
