package aoc.internal.cli.common;

import aoc.internal.cli.report.RunReport;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.run.Pipeline;
import aoc.internal.core.run.Runner;
import aoc.internal.core.verdict.Attempt;
import aoc.internal.core.verdict.Hiding;
import aoc.internal.core.verdict.Result;
import aoc.internal.core.verdict.Secrecy;
import aoc.internal.core.verdict.Trial;
import aoc.internal.core.verdict.Verdict;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import javax.inject.Inject;

/** Runs trials, hides what must be hidden, and reports the rest in the user's format. */
public final class Reporter {
  private final Terminal terminal;
  private final GlobalOptions options;

  @Inject
  Reporter(Terminal terminal, GlobalOptions options) {
    this.terminal = terminal;
    this.options = options;
  }

  /** Returns the verdicts as they were shown. */
  public List<Verdict> run(
      Runner runner, List<Trial> trials, RunReport.Layout layout, Hiding policy) {
    return run(new Pipeline(runner, terminal), trials, report(layout), policy);
  }

  /** The report in the user's format. */
  public RunReport report(RunReport.Layout layout) {
    return RunReport.of(options.format(), layout, terminal);
  }

  /** Returns the verdicts as they were shown. */
  public List<Verdict> run(Pipeline pipeline, List<Trial> trials, RunReport report, Hiding policy) {
    List<Verdict> shown = show(pipeline, trials, report, pipeline.hidingFor(trials, policy)::apply);
    shown.stream()
        .filter(verdict -> canShrink(verdict, pipeline.runner()))
        .findFirst()
        .ifPresent(verdict -> terminal.note(verdict.trial().shrinkAdvice() + "."));
    if (shown.stream().anyMatch(verdict -> verdict.first().isHidden())) {
      terminal.note(
          "The bundled answers to parts that you have not solved are hidden; --reveal shows them.");
    }
    return shown;
  }

  /** As {@link #run}, for a public log: nothing is quoted of an input, an answer or a solver. */
  public List<Verdict> runInSecret(Runner runner, List<Trial> trials, RunReport.Layout layout) {
    List<Verdict> shown =
        show(new Pipeline(runner, terminal), trials, report(layout), Secrecy::apply);
    if (shown.stream().anyMatch(Verdict::hasFailure)) {
      terminal.note(
          "Answers and messages are left out, as this log may be public. To see them, run 'aoc verify' without --pack, after 'aoc unpack FILE' if need be.");
    }
    return shown;
  }

  private List<Verdict> show(
      Pipeline pipeline, List<Trial> trials, RunReport report, UnaryOperator<Verdict> censor) {
    List<Verdict> shown = new ArrayList<>();
    pipeline.run(
        trials,
        verdict -> {
          shown.add(censor.apply(verdict));
          report.add(shown.get(shown.size() - 1));
        });
    report.finish(shown);
    noteTroubles(shown);
    return shown;
  }

  /** Names a refused input once, however many engines and parts refuse it; --debug adds traces. */
  public void noteTroubles(List<Verdict> verdicts) {
    Set<String> notes = new LinkedHashSet<>();
    for (Verdict verdict : verdicts) {
      Trial trial = verdict.trial();
      verdict
          .badInput()
          .map(
              why ->
                  "aoc: %s, %s %s: %s".formatted(trial.puzzle(), trial.source(), trial.name(), why))
          .ifPresent(notes::add);
      if (options.debug()) {
        verdict.results().forEach(result -> notes.add(result.attempt().trace()));
      }
    }
    notes.remove("");
    notes.forEach(terminal::note);
  }

  /** A crash that names no line of Java, as of a program that cannot start, may be of any input. */
  private static boolean isWrongOnThisInput(Result result) {
    Attempt attempt = result.attempt();
    return result.fails()
        && result.engine().isYours()
        && (attempt.kind() != Attempt.Kind.CRASHED || attempt.text().contains(".java:"));
  }

  /** Whether your engine is in doubt on a real input, and there is another to compare it with. */
  private static boolean canShrink(Verdict verdict, Runner runner) {
    return !verdict.trial().isExample()
        && verdict.badInput().isEmpty()
        && (verdict.votes() < 2 || verdict.trial().evidence().fact().isPresent())
        && verdict.results().stream().anyMatch(Reporter::isWrongOnThisInput)
        && runner.engines().stream()
                .filter(engine -> engine.puzzle().equals(verdict.trial().puzzle()))
                .count()
            > 1;
  }
}
