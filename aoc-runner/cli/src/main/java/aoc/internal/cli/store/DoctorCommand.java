package aoc.internal.cli.store;

import aoc.api.ExitStatus;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.cli.common.PluginCommands;
import aoc.internal.cli.common.Runners;
import aoc.internal.cli.common.Surroundings;
import aoc.internal.cli.common.Warnings;
import aoc.internal.cli.report.Listing;
import aoc.internal.core.catalog.Problem;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.host.Host;
import aoc.internal.core.run.Runner;
import aoc.internal.core.workspace.Workspace;
import aoc.internal.kit.Installation;
import aoc.internal.kit.Words;
import aoc.internal.site.Token;
import aoc.internal.store.InstalledPlugins;
import aoc.internal.store.Note;
import aoc.internal.store.Store;
import aoc.internal.store.StoreCheck;
import aoc.internal.store.StoreException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import javax.inject.Inject;
import javax.inject.Provider;
import picocli.CommandLine;

/** {@code aoc doctor}. */
@CommandLine.Command(
    description = "Show where things are, which plugins load, and what is damaged.")
public final class DoctorCommand implements BuiltInCommand, Callable<ExitStatus> {
  private final StoreAccess access;
  private final Runners runners;
  private final Surroundings surroundings;
  private final Provider<Host> host;
  private final PluginCommands commands;
  private final Warnings warnings;
  private final Listing listing = new Listing("checks", "subject", "state", "detail");

  @Inject
  DoctorCommand(
      StoreAccess access,
      Runners runners,
      Surroundings surroundings,
      Provider<Host> host,
      PluginCommands commands,
      Warnings warnings) {
    this.access = access;
    this.runners = runners;
    this.surroundings = surroundings;
    this.host = host;
    this.commands = commands;
    this.warnings = warnings;
  }

  @Override
  public ExitStatus call() {
    warnings.mute();
    listing.row(
        "aoc",
        "ok",
        Installation.version() + " in " + System.getProperty("aoc.install", "the class path"));
    listing.row("java", "ok", Runtime.version() + " in " + System.getProperty("java.home"));
    listing.row(
        "workspace",
        "ok",
        Workspace.find(surroundings.folder())
            .map(Path::toString)
            .orElse("none; 'aoc new YEAR DAY' starts one"));
    listing.row("store", "ok", Store.locate(surroundings.environment()).toString());
    List<String> damage = new ArrayList<>();
    List<Problem> problems = List.of();
    try {
      checkToken();
      damage.addAll(StoreCheck.damage(access.store()));
      problems = checkPlugins();
    } catch (StoreException e) {
      damage.add("" + e.getMessage());
    }
    damage.forEach(finding -> listing.row("store", "DAMAGED", finding));
    access.show(listing);
    problems.forEach(warnings::explain);
    return !damage.isEmpty()
        ? ExitStatus.TROUBLE
        : problems.isEmpty() ? ExitStatus.OK : ExitStatus.FAILED;
  }

  private void checkToken() {
    Note stored = access.profile().token();
    listing.row(
        "token",
        "ok",
        Token.isInEnvironment(surroundings.environment())
            ? "from AOC_SESSION, which overrides 'aoc login'"
            : stored.read().isPresent() ? "in " + stored.file() : "none; 'aoc login' stores one");
  }

  private List<Problem> checkPlugins() {
    Set<Problem> problems = new LinkedHashSet<>();
    Map<String, Integer> engines = new LinkedHashMap<>();
    runners
        .setup(Scope.ALL)
        .plugins()
        .forEach(path -> engines.put(InstalledPlugins.nameOf(path), 0));
    try (Runner runner = runners.onlooker(Scope.ALL)) {
      runner.engines().forEach(engine -> engines.merge(engine.plugin(), 1, Integer::sum));
      problems.addAll(runner.problems());
    }
    listing.row("commands", "ok", List.copyOf(commands.byName().keySet()));
    problems.addAll(host.get().plugins().problems());
    engines.forEach(
        (plugin, count) -> {
          if (count > 0
              || problems.stream().noneMatch(problem -> problem.plugin().equals(plugin))) {
            listing.row("plugin " + plugin, "ok", Words.count(count, "engines"));
          }
        });
    problems.forEach(
        problem -> listing.row("plugin " + problem.plugin(), "FAILED", problem.summary()));
    return List.copyOf(problems);
  }
}
