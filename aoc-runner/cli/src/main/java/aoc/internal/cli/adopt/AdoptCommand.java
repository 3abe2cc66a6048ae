package aoc.internal.cli.adopt;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.cli.common.GlobalOptions;
import aoc.internal.cli.common.Runners;
import aoc.internal.cli.common.Surroundings;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.importing.Importer;
import aoc.internal.kit.Bounds;
import aoc.internal.programs.adopt.Adoption;
import aoc.internal.programs.adopt.Finding;
import aoc.internal.programs.adopt.Specimens;
import aoc.internal.store.Profile;
import aoc.internal.store.Store;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import javax.inject.Inject;
import javax.inject.Provider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code aoc adopt}. */
@Command(
    description = {
      "Make the solutions that you already have into engines, without changing them.",
      "It runs each day in a sandbox to learn how it reads and prints, and writes DIR/aoc.toml."
    })
public final class AdoptCommand implements BuiltInCommand, Callable<ExitStatus> {

  @Parameters(index = "0", paramLabel = "DIR", description = "The folder of your solutions.")
  Path folder = Path.of(".");

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "YEAR",
      description = "Only this year. It is needed if no name gives the year.")
  @Nullable String year;

  @Parameters(
      index = "2",
      arity = "0..1",
      paramLabel = "DAYS",
      description = "Only this day, or a range such as 1-10.")
  @Nullable String days;

  @Option(names = "--yes", description = "Run the solutions without asking.")
  boolean yes;

  @Option(names = "--dry-run", description = "List what would be run; run and write nothing.")
  boolean dryRun;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "The limit for each run (60; 0 for no limit).")
  double timeout = 60;

  private final Surroundings surroundings;
  private final GlobalOptions options;
  private final Runners runners;
  private final Provider<Store> store;
  private final Provider<Profile> profile;

  @Inject
  AdoptCommand(
      Surroundings surroundings,
      GlobalOptions options,
      Runners runners,
      Provider<Store> store,
      Provider<Profile> profile) {
    this.surroundings = surroundings;
    this.options = options;
    this.runners = runners;
    this.store = store;
    this.profile = profile;
  }

  @Override
  public ExitStatus call() throws IOException {
    Duration limit = Bounds.duration("--timeout", timeout);
    Terminal terminal = surroundings.terminal();
    Adoption adoption =
        new Adoption(surroundings.folder().resolve(folder).normalize(), Scope.parse(year, days));
    AdoptReport report = new AdoptReport(adoption, folder, options.format(), terminal);
    report.plan();
    if (dryRun) {
      return report.dryRun();
    }
    if (!adoption.starts().isEmpty() && !yes) {
      boolean agreed =
          terminal
              .confirm("Run them?")
              .orElseThrow(
                  () ->
                      new BadInputException(
                          "nothing was run; add --yes to run without being asked"));
      if (!agreed) {
        terminal.note("Nothing was run or written.");
        return ExitStatus.FAILED;
      }
    }
    List<Profile> profiles = new ArrayList<>(List.of(profile.get()));
    if (options.profiles().isEmpty()) {
      profiles.addAll(store.get().profiles());
    }
    List<Finding> findings =
        adoption.learn(new Specimens(profiles, runners::bundled), limit, report::day);
    if (findings.stream().anyMatch(Finding::isAdopted)) {
      adoption.write(findings);
    }
    Importer importer =
        new Importer(store.get(), profile.get(), /* force= */ false, /* dryRun= */ false);
    return report.finish(findings, adoption.surveys().stream().map(importer::run).toList());
  }
}
