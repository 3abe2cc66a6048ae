package aoc.internal.core.shrink;

import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.run.Runner;
import aoc.internal.core.run.Task;
import aoc.internal.core.verdict.Attempt;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Two engines on one part: the <em>suspect</em>, whose fault is sought, and the <em>reference</em>,
 * which it is held against.
 *
 * @param parameters what the user set with -P
 */
public record Match(
    Runner runner, Engine suspect, Engine reference, Part part, Map<String, String> parameters) {
  /** A try may take this many times as long as an earlier input did, since it is smaller. */
  private static final int SLACK = 5;

  /** Enough for a cold worker, or a program's start. */
  private static final Duration LEAST_LIMIT = Duration.ofMillis(500);

  /** A suspect that hangs takes its whole limit on every input that is kept. */
  private static final Duration HANG_LIMIT = Duration.ofSeconds(1);

  public PuzzleId puzzle() {
    return suspect.puzzle();
  }

  public Match swapped() {
    return new Match(runner, reference, suspect, part, parameters);
  }

  /**
   * Runs both on an input.
   *
   * @param suspectLimit is told how the reference did
   */
  public Duel play(Input input, Duration referenceLimit, Function<Attempt, Duration> suspectLimit) {
    Attempt theirs = attempt(reference, input, referenceLimit);
    Attempt ours =
        theirs.answer().isPresent()
            ? attempt(suspect, input, suspectLimit.apply(theirs))
            : new Attempt(Attempt.Kind.DECLINED, "it was not asked", 0);
    return new Duel(input, ours, theirs);
  }

  /** The duel on an input, if the suspect goes wrong there as it did in an earlier one. */
  Optional<Duel> failureLike(Duel earlier, Input input, Deadline deadline) {
    Duel duel;
    try {
      duel =
          play(
              input,
              deadline.cap(limitAfter(earlier.reference())),
              theirs -> deadline.cap(limitAfter(earlier.suspect())));
    } catch (UncheckedIOException e) {
      if (deadline.interrupted().getAsBoolean()) {
        return Optional.empty(); // Ctrl-C ended the next worker too, as it was starting.
      }
      throw e;
    }
    // A try that the deadline cut short proves nothing.
    return duel.failsLike(earlier) && !deadline.isOver() ? Optional.of(duel) : Optional.empty();
  }

  private static Duration limitAfter(Attempt earlier) {
    return earlier.kind() == Attempt.Kind.TIMED_OUT
        ? HANG_LIMIT
        : LEAST_LIMIT.plusNanos(SLACK * earlier.nanos());
  }

  private Attempt attempt(Engine engine, Input input, Duration limit) {
    return runner.attemptIfItFits(new Task(engine, part, input, Optional.of(limit)));
  }
}
