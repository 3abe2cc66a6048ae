package aoc.internal.cli.run;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.api.Progress;
import aoc.internal.bench.BenchReport;
import aoc.internal.bench.Jmh;
import aoc.internal.bench.SavedRun;
import aoc.internal.bench.Subject;
import aoc.internal.bench.Timing;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.cli.common.Planner;
import aoc.internal.cli.common.Runners;
import aoc.internal.cli.common.SelectionOptions;
import aoc.internal.cli.common.WorkerOptions;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.plan.Feed;
import aoc.internal.core.plan.Selection;
import aoc.internal.core.run.Pipeline;
import aoc.internal.core.verdict.Hiding;
import aoc.internal.core.verdict.Result;
import aoc.internal.core.verdict.Status;
import aoc.internal.core.verdict.Trial;
import aoc.internal.core.verdict.Verdict;
import aoc.internal.core.worker.WorkerRunner;
import aoc.internal.kit.Report;
import aoc.internal.store.Profile;
import aoc.toolkit.Counter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import javax.inject.Inject;
import javax.inject.Provider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * Checks the answers first, since the time of a wrong answer is of no interest, and then measures.
 */
@CommandLine.Command(
    description = {
      "Check engines, then time them with JMH, parsing included.",
      "For a day it ranks all engines; for a year it times each day's default."
    })
public final class BenchCommand implements BuiltInCommand, Callable<Report> {
  /** Stands for the file in the store, when --save or --compare names none. */
  private static final String IN_STORE = "<store>";

  @Mixin SelectionOptions arguments = new SelectionOptions();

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

  @Option(names = "--both", description = "Time one pass through both parts.")
  boolean both;

  @Option(names = "--growth", description = "Time a day on ever larger generated inputs.")
  boolean growth;

  @Option(names = "--svg", paramLabel = "FILE", description = "With --growth, also draw a chart.")
  @Nullable Path svg;

  @Mixin WorkerOptions limits = new WorkerOptions();

  private final Provider<Hiding> hiding;
  private final Planner planner;
  private final Runners runners;
  private final Provider<Profile> profile;
  private final Terminal terminal;

  @Inject
  BenchCommand(
      Runners runners,
      Provider<Profile> profile,
      Terminal terminal,
      Planner planner,
      Provider<Hiding> hiding) {
    this.hiding = hiding;
    this.planner = planner;
    this.runners = runners;
    this.profile = profile;
    this.terminal = terminal;
  }

  @Override
  public Report call() throws IOException {
    Selection selection =
        arguments.selection(
            arguments.scope().isOneDay() ? Selection.Unnamed.ALL : Selection.Unnamed.DEFAULT);
    if (growth) {
      if (both || save != null || compare != null || arguments.choosesInput()) {
        throw new BadInputException(
            "--growth makes its own inputs, and goes with none of --input, --example, -P, --both, --save and --compare");
      }
      return new GrowthBench(runners, terminal).run(selection, limits, Optional.ofNullable(svg));
    }
    if (svg != null) {
      throw new BadInputException("--svg needs --growth");
    }
    if (both && selection.part() != null) {
      throw new BadInputException("give either --both or --part");
    }
    Optional<SavedRun> earlier =
        Optional.ofNullable(compare).map(name -> SavedRun.read(fileFor(name)));
    if (save != null) {
      SavedRun.heldBy(fileFor(save)); // A refusal after the timing would lose it.
    }
    List<Verdict> verdicts;
    Jmh jmh;
    WorkerRunner runner = limits.worker(runners.setup(selection.scope()));
    try (runner) {
      runner.silence();
      runners.warn(runner, selection.scope());
      if (runner.isBlocked(selection)) {
        return Report.text(out -> {}).status(ExitStatus.FAILED);
      }
      Feed feed =
          arguments.feed(Feed.ExampleUse.FALLBACK, profile.get(), terminal.in(), puzzle -> {});
      Set<String> seen = new HashSet<>();
      List<Trial> firstOfEachPart =
          planner.planOrExplain(runner, selection, feed).stream()
              .filter(trial -> seen.add(trial.question()))
              .toList();
      Pipeline pipeline = new Pipeline(runner, terminal);
      Hiding readied = pipeline.hidingFor(firstOfEachPart, hiding.get());
      verdicts = pipeline.run(firstOfEachPart, verdict -> {}).stream().map(readied::apply).toList();
      jmh = new Jmh(runners.setup(selection.scope()), quick, limits.heap(), runner.excluded());
    }
    if (runner.hasPrinted()) {
      terminal.warn("a solver prints; that is muted here, but making the text is still timed");
    }
    List<Subject> subjects = subjects(verdicts);
    List<Timing> timings = measure(subjects, jmh);
    if (save != null && !timings.isEmpty()) {
      SavedRun.write(fileFor(save), timings);
    }
    ExitStatus checked = Verdict.exitStatus(verdicts);
    boolean incomplete = timings.isEmpty() || timings.size() < subjects.size();
    return new BenchReport(timings, earlier)
        .report()
        .status(checked == ExitStatus.OK && incomplete ? ExitStatus.FAILED : checked);
  }

  /** The results that are worth timing; the others are named with the reason. */
  private List<Subject> subjects(List<Verdict> verdicts) {
    List<Subject> subjects = new ArrayList<>();
    for (Verdict verdict : verdicts) {
      if (verdict.badInput().isPresent()) {
        throw new BadInputException(verdict.badInput().get()).in(verdict.trial());
      }
      for (Result result : verdict.tested()) {
        if (result.status() == Status.PASS || result.status() == Status.UNCHECKED) {
          subjects.add(new Subject(verdict.trial(), result, both));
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
    return both ? wholeDays(subjects) : subjects;
  }

  /** One subject for each engine that answered every part of its day. */
  private static List<Subject> wholeDays(List<Subject> parts) {
    Counter<String> answered = new Counter<>();
    List<Subject> days = new ArrayList<>();
    for (Subject subject : parts) {
      String key =
          subject.trial().puzzle() + "/" + subject.engine() + "/" + subject.trial().input().text();
      answered.add(key, 1);
      if (answered.get(key) == subject.trial().puzzle().parts().size()) {
        days.add(subject);
      }
    }
    return days;
  }

  private List<Timing> measure(List<Subject> subjects, Jmh jmh) throws IOException {
    List<Timing> timings = new ArrayList<>();
    try (Progress progress = terminal.progress("timing")) {
      for (int i = 0; i < subjects.size(); i++) {
        Subject subject = subjects.get(i);
        progress.update(i, subjects.size());
        progress.status(subject.trial().puzzle() + " " + subject.engine());
        jmh.measure(subject, terminal::warn).ifPresent(timings::add);
      }
    }
    return timings;
  }

  private Path fileFor(String name) {
    return name.equals(IN_STORE) ? profile.get().note("bench.json").file() : Path.of(name);
  }
}
