package aoc.internal.core.run;

import aoc.internal.core.catalog.Engine;
import aoc.internal.core.verdict.Evidence;
import aoc.internal.core.verdict.Trial;
import java.time.Duration;
import java.util.Collection;
import java.util.Optional;

/** How long the user's engine may take over an example, beside any limit of the runner's. */
public enum Pace {
  /** Nobody can step in, so an example that may itself be at fault is cut short. */
  UNATTENDED,

  /**
   * Somebody watches, and a save ends the run. So only an invented example is cut short, and a slow
   * one lets the real input go first.
   */
  WATCHED;

  /** A right solver may hang on an invented or guessed example, which must not hold up the rest. */
  private static final Duration UNSURE_LIMIT = Duration.ofSeconds(5);

  private static final Duration HEAD_START = Duration.ofSeconds(1);

  /** Whether a trial gets only a head start, and if that is too short, another turn at the end. */
  boolean givesWay(Trial trial, Collection<Trial> waiting) {
    return this == WATCHED
        && trial.isExample()
        && waiting.stream()
            .anyMatch(later -> !later.isExample() && later.puzzle().equals(trial.puzzle()));
  }

  Optional<Duration> limit(Engine engine, Trial trial, boolean givesWay) {
    if (!engine.isYours()) {
      return Optional.empty();
    }
    if (givesWay) {
      return Optional.of(HEAD_START);
    }
    Evidence evidence = trial.evidence();
    boolean cutShort =
        this == WATCHED ? evidence.basis() == Evidence.Basis.INVENTED : evidence.isUnsure();
    return cutShort ? Optional.of(UNSURE_LIMIT) : Optional.empty();
  }
}
