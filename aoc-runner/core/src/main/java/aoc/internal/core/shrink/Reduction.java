package aoc.internal.core.shrink;

import aoc.api.Input;
import aoc.api.Part;
import aoc.api.Progress;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.run.Runner;
import aoc.internal.core.run.Task;
import aoc.internal.core.verdict.Attempt;
import aoc.internal.kit.Shrinker;
import aoc.internal.kit.Words;
import aoc.internal.store.Hashes;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * One search for a small input on which a suspect still fails against a reference. See {@link Duel}
 * for the two.
 */
public final class Reduction {
  /** A try may take this many times as long as the best input so far, since it is smaller. */
  private static final int SLACK = 5;

  /** Enough for a cold worker, or a program's start. */
  private static final Duration LEAST_LIMIT = Duration.ofMillis(500);

  /** A suspect that hangs takes its whole limit on every input that is kept. */
  private static final Duration HANG_LIMIT = Duration.ofSeconds(1);

  private final Runner runner;
  private final Engine suspect;
  private final Engine reference;
  private final Part part;
  private final Input original;
  private final Punctuation punctuation;
  private final Set<String> triedHashes = new HashSet<>();

  private Duel best;
  private int tries;

  /** Runs both engines on the whole input, each within a limit. */
  public Reduction(
      Runner runner, Engine suspect, Engine reference, Part part, Input original, Duration limit) {
    this.runner = runner;
    this.suspect = suspect;
    this.reference = reference;
    this.part = part;
    this.original = original;
    this.punctuation = Punctuation.of(original.text());
    Attempt theirs = attempt(reference, original, limit);
    best = new Duel(original.text(), attempt(suspect, original, limit), theirs);
    tries = 1;
  }

  public Engine suspect() {
    return suspect;
  }

  public Engine reference() {
    return reference;
  }

  /** The smallest input found so far. */
  public Duel best() {
    return best;
  }

  /** The number of inputs that were run. */
  public int tries() {
    return tries;
  }

  /**
   * Shrinks until no cut helps, or {@code timeLeft} is used up, and says whether it was the former.
   */
  public boolean run(Supplier<Duration> timeLeft, Progress progress) {
    BooleanSupplier outOfTime = () -> timeLeft.get().compareTo(Duration.ZERO) <= 0;
    triedHashes.add(Hashes.of(best.text()));
    Shrinker.shrink(
        best.text(),
        Cuts.tiers(),
        text -> {
          progress.status(
              tries + " tries; down to " + Words.count(best.text().length() - 1, "characters"));
          return keeps(text, timeLeft);
        },
        outOfTime);
    return !outOfTime.getAsBoolean();
  }

  private boolean keeps(String text, Supplier<Duration> timeLeft) {
    Input input = Input.of(text).withParameters(original.parameters());
    if (text.isBlank()
        || !text.endsWith("\n")
        || !punctuation.allows(input.text())
        || !triedHashes.add(Hashes.of(input.text()))) {
      return false;
    }
    tries++;
    Attempt theirs =
        attempt(
            reference,
            input,
            Collections.min(List.of(limitAfter(best.reference()), timeLeft.get())));
    if (theirs.answer().isEmpty()) {
      return false;
    }
    Duel duel =
        new Duel(
            input.text(),
            attempt(
                suspect,
                input,
                Collections.min(List.of(limitAfter(best.suspect()), timeLeft.get()))),
            theirs);
    // A try that the end of the budget cut short proves nothing.
    if (!duel.failsLike(best) || timeLeft.get().compareTo(Duration.ZERO) <= 0) {
      return false;
    }
    best = duel;
    return true;
  }

  private static Duration limitAfter(Attempt earlier) {
    return earlier.kind() == Attempt.Kind.TIMED_OUT
        ? HANG_LIMIT
        : LEAST_LIMIT.plusNanos(SLACK * earlier.nanos());
  }

  private Attempt attempt(Engine engine, Input input, Duration limit) {
    return runner.attempt(new Task(engine, part, input, Optional.of(limit)));
  }
}
