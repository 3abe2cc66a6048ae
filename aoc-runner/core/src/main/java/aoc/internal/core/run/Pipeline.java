package aoc.internal.core.run;

import aoc.api.Input;
import aoc.api.Part;
import aoc.api.Progress;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.verdict.Attempt;
import aoc.internal.core.verdict.Hiding;
import aoc.internal.core.verdict.Judge;
import aoc.internal.core.verdict.Trial;
import aoc.internal.core.verdict.Verdict;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Puts trials to their engines, one at a time so that the times mean something. */
public record Pipeline(Runner runner, Terminal terminal, Pace pace) {
  public Pipeline(Runner runner, Terminal terminal) {
    this(runner, terminal, Pace.UNATTENDED);
  }

  /** Judges every trial, telling {@code listener} of each verdict as it comes. */
  public List<Verdict> run(List<Trial> trials, Consumer<Verdict> listener) {
    int total = trials.stream().mapToInt(trial -> trial.everyone().size()).sum();
    int done = 0;

    Deque<Trial> waiting = new ArrayDeque<>(trials);
    List<Verdict> verdicts = new ArrayList<>();
    try (Progress progress = terminal.progress("")) {
      while (!waiting.isEmpty()) {
        Trial trial = waiting.remove();
        boolean givesWay = pace.givesWay(trial, waiting);
        List<Attempt> attempts = new ArrayList<>();
        for (Engine engine : trial.everyone()) {
          String count = "[" + (done + attempts.size() + 1) + "/" + total + "] ";
          Progress own = new Labelled(progress, count + trial + " " + engine.name());
          own.update(0, 0);
          own.status("");
          Input input = trial.input().withProgress(own);
          attempts.add(
              runner.attemptIfItFits(
                  new Task(engine, trial.part(), input, pace.limit(engine, trial, givesWay))));
        }
        if (givesWay && attempts.stream().anyMatch(each -> each.kind() == Attempt.Kind.TIMED_OUT)) {
          terminal.note(trial + " is slow, so your input goes first.");
          waiting.add(trial);
          continue;
        }
        done += attempts.size();
        Verdict verdict = Judge.judge(trial, attempts, verdicts);
        verdicts.add(verdict);
        listener.accept(verdict);
      }
    }
    return verdicts;
  }

  /**
   * Readies hiding for some trials. A parameter may leave one part as it is, or turn part 1 into
   * part 2, and only the answers to the unaltered puzzle can tell.
   */
  public Hiding hidingFor(List<Trial> trials, Hiding hiding) {
    Set<String> unaltered = new HashSet<>();
    Set<PuzzleId> asked = new HashSet<>();
    for (Trial trial : trials) {
      if (hiding.isOn() && trial.altered() && !trial.isExample() && asked.add(trial.puzzle())) {
        Optional<Engine> bundled =
            runner.engines().stream()
                .filter(engine -> !engine.isYours() && engine.puzzle().equals(trial.puzzle()))
                .findFirst();
        for (Part part : trial.puzzle().parts()) {
          bundled
              .flatMap(
                  engine ->
                      runner
                          .attempt(new Task(engine, part, Input.of(trial.input().text())))
                          .answer())
              .ifPresent(unaltered::add);
        }
      }
    }
    return new Hiding(hiding.asked(), hiding.playing(), unaltered);
  }

  /** One attempt's progress. Only its solver can know a fraction: no two attempts take as long. */
  private record Labelled(Progress whole, String label) implements Progress {
    @Override
    public void update(long done, long total) {
      whole.update(done, total);
    }

    @Override
    public void status(String text) {
      whole.status(label + " " + text);
    }
  }
}
