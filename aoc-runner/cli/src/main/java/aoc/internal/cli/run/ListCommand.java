package aoc.internal.cli.run;

import static java.util.Objects.requireNonNull;

import aoc.api.ExitStatus;
import aoc.api.Format;
import aoc.api.Parameter;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.cli.common.GlobalOptions;
import aoc.internal.cli.common.Runners;
import aoc.internal.cli.common.ScopeArguments;
import aoc.internal.cli.report.Calendar;
import aoc.internal.cli.report.Listing;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.run.Runner;
import aoc.internal.core.verdict.Hiding;
import aoc.internal.kit.Table;
import aoc.internal.kit.Words;
import aoc.internal.store.Profile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import javax.inject.Inject;
import javax.inject.Provider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

/** {@code aoc list}. */
@CommandLine.Command(description = "Show the puzzles with their stars, inputs and engines.")
public final class ListCommand implements BuiltInCommand, Callable<ExitStatus> {
  @Mixin ScopeArguments where = new ScopeArguments();

  private final Provider<Hiding> hiding;
  private final Runners runners;
  private final Provider<Profile> profile;
  private final GlobalOptions options;
  private final Terminal terminal;

  @Inject
  ListCommand(
      Runners runners,
      Provider<Profile> profile,
      GlobalOptions options,
      Terminal terminal,
      Provider<Hiding> hiding) {
    this.hiding = hiding;
    this.runners = runners;
    this.profile = profile;
    this.options = options;
    this.terminal = terminal;
  }

  @Override
  public ExitStatus call() {
    Scope scope = where.scope();
    SortedMap<PuzzleId, List<Engine>> puzzles = new TreeMap<>();
    profile.get().inputs().puzzles().stream()
        .filter(scope::contains)
        .forEach(puzzle -> puzzles.put(puzzle, List.of()));
    try (Runner runner = runners.onlooker(scope)) {
      runners.warn(runner, scope);
      if (puzzles.isEmpty()
          || runner.engines().stream().anyMatch(engine -> scope.contains(engine.puzzle()))) {
        puzzles.putAll(scope.select(runner.engines()));
      }
    }
    boolean text = options.format() == Format.TEXT;
    if (text && scope.year() == 0 && puzzles.firstKey().year() != puzzles.lastKey().year()) {
      printCalendar(puzzles);
      return ExitStatus.OK;
    }
    Listing listing = new Listing("puzzles", "year", "day", "stars", "input", "answers", "engines");
    puzzles.forEach(
        (puzzle, engines) -> {
          int stars = profile.get().earnedStars(puzzle);
          listing.row(
              puzzle.year(),
              puzzle.day(),
              text ? terminal.styled("1;33", "*".repeat(stars)) : stars,
              profile.get().inputs().get(puzzle).isPresent(),
              profile.get().answers().of(puzzle).size(),
              engines.stream().map(Engine::name).toList());
        });
    listing.report(terminal).print(options.format(), terminal.out());
    if (text && scope.isOneDay()) {
      PuzzleId puzzle = puzzles.firstKey();
      printDetails(
          puzzles.get(puzzle), hiding.get().isOn() && profile.get().earnedStars(puzzle) == 0);
    }
    return ExitStatus.OK;
  }

  private void printCalendar(SortedMap<PuzzleId, List<Engine>> puzzles) {
    Profile own = profile.get();
    Set<PuzzleId> inputs = own.inputs().puzzles();
    Calendar.of(
            puzzles.keySet(),
            puzzle ->
                own.earnedStars(puzzle) > 0
                    ? terminal.styled("1;33", own.earnedStars(puzzle) > 1 ? "*" : "+")
                    : inputs.contains(puzzle) ? "i" : ".",
            year -> {
              List<PuzzleId> days =
                  puzzles.keySet().stream().filter(puzzle -> puzzle.year() == year).toList();
              long solved =
                  days.stream()
                      .filter(
                          day ->
                              puzzles.getOrDefault(day, List.of()).stream()
                                  .anyMatch(engine -> engine.isYours()))
                      .count();
              return List.of(
                  Words.count(days.stream().mapToInt(own::earnedStars).sum(), "stars"),
                  solved == 0 ? "" : Words.count(solved, "days") + " of your own");
            })
        .alignRight(2)
        .print(terminal.out());
    terminal
        .out()
        .println("* two stars, + one star, i an input. 'aoc list YEAR' names the engines.");
  }

  /** Before the first star, a bundled solver's parameters must not tell what part 2 asks. */
  private void printDetails(@Nullable List<Engine> engines, boolean partTwoIsSecret) {
    Table details = new Table();
    Map<String, Parameter> parameters = new LinkedHashMap<>();
    boolean withheld = false;
    for (Engine engine : requireNonNull(engines)) {
      details.row(
          "--engine " + engine.name(),
          "from " + engine.plugin() + (engines.indexOf(engine) == 0 ? " (the default)" : ""));
      if (partTwoIsSecret && !engine.isYours()) {
        withheld |= !engine.parameters().isEmpty();
      } else {
        engine.parameters().forEach(each -> parameters.putIfAbsent(each.name(), each));
      }
    }
    parameters.forEach(
        (name, parameter) ->
            details.row(
                "-P " + name + "=" + parameter.defaultValue(),
                parameter.description()
                    + (parameter.defaultValue(Part.TWO).equals(parameter.defaultValue())
                        ? ""
                        : " (In part 2: " + parameter.defaultValue(Part.TWO) + ")")));
    terminal.out().println();
    details.print(terminal.out());
    if (withheld) {
      terminal.note("The bundled solver's parameters may give part 2 away; --reveal shows them.");
    }
  }
}
