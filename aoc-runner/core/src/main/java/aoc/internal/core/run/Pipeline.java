package aoc.internal.core.run;

import aoc.api.Progress;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.plan.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Puts trials to their engines, one at a time so that the times mean something. */
public record Pipeline(Runner runner, Terminal terminal, Care care) {
  /** How finely one attempt's progress is counted. */
  private static final int STEPS = 100;

  /** Judges every trial, telling {@code listener} of each verdict as it comes. */
  public List<Verdict> run(List<Trial> trials, Consumer<Verdict> listener) {
    long total = trials.stream().mapToLong(trial -> trial.engines().size()).sum() * STEPS;
    long done = 0;
    Examiner examiner = new Examiner(runner, care, trials);
    List<Verdict> verdicts = new ArrayList<>();
    try (Progress progress = terminal.progress("")) {
      for (Trial trial : trials) {
        List<Attempt> attempts = new ArrayList<>();
        List<String> doubts = new ArrayList<>();
        for (Engine engine : trial.engines()) {
          Share share = new Share(progress, trial.puzzle() + " " + engine.name(), done, total);
          share.update(0, 1);
          share.status("");
          if (trial.hasHiddenOpinion()
              && attempts.size() == 1
              && attempts.get(0).answer().isEmpty()) {
            break; // There is nothing to compare with.
          }
          Examiner.Outcome outcome = examiner.examine(engine, trial, share);
          attempts.add(outcome.attempt());
          outcome.doubt().ifPresent(doubt -> doubts.add(engine.name() + " " + doubt));
          done += STEPS;
        }
        verdicts.add(new Verdict(trial, Judge.results(trial, attempts), doubts));

        listener.accept(verdicts.get(verdicts.size() - 1));
      }
    }
    return verdicts;
  }

  /** One attempt's share of the whole run's progress, which is shown as a percentage. */
  private record Share(Progress whole, String label, long before, long all) implements Progress {
    @Override
    public void update(long done, long total) {
      double own = total > 0 ? (double) done / total * STEPS : 0;
      whole.update((long) ((before + own) * 100 / all), 100);
    }

    @Override
    public void status(String text) {
      whole.status(label + " " + text);
    }
  }
}
