package aoc.internal.bench;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.api.Format;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.Progress;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Problem;
import aoc.internal.core.host.Host;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.run.Pipeline;
import aoc.internal.core.run.Result;
import aoc.internal.core.run.Scope;
import aoc.internal.core.run.Selection;
import aoc.internal.core.run.Status;
import aoc.internal.core.run.Trial;
import aoc.internal.core.run.Trial.Source;
import aoc.internal.core.run.Trials;
import aoc.internal.core.run.Verdict;
import aoc.internal.core.store.Profile;
import aoc.internal.core.store.Store;
import aoc.internal.core.worker.WorkerOptions;
import aoc.internal.core.worker.WorkerRunner;
import aoc.internal.kit.UserFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * Checks the answers first, since the time of a wrong answer is of no interest, and then measures.
 */
@CommandLine.Command(
    name = "aoc bench",
    description = {
      "Check engines, then time them with JMH, parsing included.",
      "For a day it ranks all engines; for a year it times each day's default."
    })
final class BenchCommand implements Callable<ExitStatus> {
  /** Stands for the file in the store, when --save or --compare names none. */
  private static final String IN_STORE = "<store>";

  @Mixin Selection selection = new Selection();

  @Option(names = "--quick", description = "One short fork for each: wider error bars.")
  boolean quick;

  @Option(
      names = "--save",
      arity = "0..1",
      fallbackValue = IN_STORE,
      paramLabel = "FILE",
      description = "Keep the results, in FILE or the store.")
  @Nullable String save;

  @Option(
      names = "--compare",
      arity = "0..1",
      fallbackValue = IN_STORE,
      paramLabel = "FILE",
      description = "Show the change since saved results.")
  @Nullable String compare;

  @Mixin WorkerOptions limits = new WorkerOptions();

  private final Host host;
  private final Terminal terminal;

  BenchCommand(Host host) {
    this.host = host;
    this.terminal = host.terminal();
  }

  @Override
  public ExitStatus call() throws IOException {
    Scope scope = selection.scope();
    Optional<SavedRun> earlier =
        compare == null ? Optional.empty() : Optional.of(SavedRun.read(fileFor(compare)));
    List<Verdict> verdicts;
    Jmh jmh;
    try (WorkerRunner runner = limits.worker(host.setup())) {
      runner.problems().forEach(terminal::warn);
      scope.problems(runner).stream()
          .map(Problem::detail)
          .filter(detail -> !detail.isEmpty())
          .forEach(terminal::note);
      if (scope.isBlocked(runner, selection.namesEngines())) {
        return ExitStatus.FAILED;
      }
      verdicts = new Pipeline(runner, terminal).run(trials(scope, runner.engines()), verdict -> {});
      jmh = new Jmh(host.setup(), quick, limits.heap(), runner.excluded());
    }
    List<Subject> subjects = subjects(verdicts);
    List<Timing> timings = measure(subjects, jmh);
    new BenchReport(timings, earlier, terminal).print(host.format());
    if (save != null && !timings.isEmpty()) {
      SavedRun.write(fileFor(save), timings);
    }
    ExitStatus checked = Verdict.exitStatus(verdicts);
    return checked == ExitStatus.OK && (timings.isEmpty() || timings.size() < subjects.size())
        ? ExitStatus.FAILED
        : checked;
  }

  private List<Trial> trials(Scope scope, List<Engine> catalog) {
    List<Trials> plan = selection.plan(catalog, scope.isOneDay());
    List<Trial> trials = plan.stream().flatMap(puzzle -> trials(puzzle, catalog).stream()).toList();
    if (trials.isEmpty()) {
      throw new BadInputException(
          "there is nothing to time: " + host.profile().inputs().missing(plan.get(0).puzzle()));
    }
    return trials;
  }

  private List<Trial> trials(Trials trials, List<Engine> catalog) {
    Profile profile = host.profile();
    if (selection.file().isPresent()) {
      String file = selection.file().get();
      return trials.of(Source.FILE, file, UserFiles.read(file, host.in()), profile);
    }
    if (!selection.onlyExamples()) {
      Optional<Input> stored = profile.inputs().get(trials.puzzle());
      if (stored.isPresent()) {
        return trials.of(Source.PROFILE, profile.name(), stored.get(), profile);
      }
      if (host.format() == Format.PLAIN) {
        throw new BadInputException(profile.inputs().missing(trials.puzzle()));
      }
      terminal.note(
          "Timing the EXAMPLE, not your input: " + profile.inputs().missing(trials.puzzle()));
    }
    Map<Part, Trial> firstOfPart = new TreeMap<>();
    trials
        .ofExamples(catalog, Store.open(host.setup().home()))
        .forEach(trial -> firstOfPart.putIfAbsent(trial.part(), trial));
    return List.copyOf(firstOfPart.values());
  }

  /** The results that are worth timing; the others are named with the reason. */
  private List<Subject> subjects(List<Verdict> verdicts) {
    List<Subject> subjects = new ArrayList<>();
    for (Verdict verdict : verdicts) {
      if (verdict.badInput().isPresent()) {
        throw new BadInputException(verdict.badInput().get()).in(verdict.trial());
      }
      for (Result result : verdict.results()) {
        if (result.status() == Status.PASS || result.status() == Status.UNCHECKED) {
          subjects.add(new Subject(verdict.trial(), result));
        } else {
          terminal.note(
              verdict.trial()
                  + ": "
                  + result.engine().name()
                  + " is not timed ("
                  + result.status()
                  + "): "
                  + result.message().orElse(""));
        }
      }
    }
    return subjects;
  }

  private List<Timing> measure(List<Subject> subjects, Jmh jmh) throws IOException {
    List<Timing> timings = new ArrayList<>();
    try (Progress progress = host.progress("timing")) {
      for (int i = 0; i < subjects.size(); i++) {
        Subject subject = subjects.get(i);
        progress.update(i, subjects.size());
        progress.status("day " + subject.trial().puzzle().day() + " " + subject.engine());
        jmh.measure(subject, terminal::warn).ifPresent(timings::add);
      }
    }
    return timings;
  }

  private Path fileFor(String name) {
    return name.equals(IN_STORE) ? host.profile().note("bench.json").file() : Path.of(name);
  }
}
