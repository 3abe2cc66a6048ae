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
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Puts trials to their engines, one at a time so that the times mean something. */
public record Pipeline(Runner runner, Terminal terminal) {
  /** A right solver may hang on an invented or guessed example, which must not hold up the rest. */
  private static final Duration UNSURE_LIMIT = Duration.ofSeconds(5);

  /** Judges every trial, telling {@code listener} of each verdict as it comes. */
  public List<Verdict> run(List<Trial> trials, Consumer<Verdict> listener) {
    int total = trials.stream().mapToInt(trial -> trial.everyone().size()).sum();
    int started = 0;

    List<Verdict> verdicts = new ArrayList<>();
    try (Progress progress = terminal.progress("")) {
      for (Trial trial : trials) {
        List<Attempt> attempts = new ArrayList<>();

        for (Engine engine : trial.everyone()) {
          started++;
          String label =
              "[" + started + "/" + total + "] " + trial.question() + " " + engine.name();
          Progress own = new Labelled(progress, label);
          own.update(0, 0);
          own.status("");
          attempts.add(attempt(engine, trial, own));
        }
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

  private Attempt attempt(Engine engine, Trial trial, Progress progress) {
    boolean mayHang = trial.evidence().isUnsure() && engine.isYours();
    return runner.attemptIfItFits(
        new Task(
            engine,
            trial.part(),
            trial.input().withProgress(progress),
            mayHang ? Optional.of(UNSURE_LIMIT) : Optional.empty()));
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
