package aoc.internal.core.fuzz;

import aoc.api.Input;
import aoc.internal.core.shrink.Duel;
import aoc.internal.core.shrink.Match;
import aoc.internal.core.verdict.Attempt;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** The duels of one match on inputs of one kind, real-size or small, up to the first difference. */
final class Series {
  /** A part may take this many times as long as any did so far, on top of the least limit. */
  private static final int PATIENCE = 100;

  /** After so many inputs, none of which could be compared, the rest will be no better. */
  private static final int FUTILE = 6;

  /**
   * An input that showed a difference. The match has its sides swapped if the reference crashed.
   */
  record Difference(Match match, Duel duel, long seed, double size) {}

  /**
   * The least time that each engine gets.
   *
   * @param untried the suspect's, until it has answered once and so shown how slow it is
   */
  record Limits(Duration reference, Duration suspect, Duration untried) {}

  private final Match match;
  private final Limits least;
  private int compared;
  private int uncompared;
  private int timeouts;
  private long slowest;
  private long nanos;
  private String obstacle = "";
  private Optional<Difference> difference = Optional.empty();

  Series(Match match, Limits least) {
    this.match = match;
    this.least = least;
  }

  boolean wantsMore() {
    return difference.isEmpty() && (compared > 0 || (uncompared < FUTILE && timeouts == 0));
  }

  void play(Input input, long seed, double size, BooleanSupplier interrupted) {
    Match played = match;
    Duel duel = duelOf(played, input);
    if (match.reference().isYours() && duel.reference().isBroken()) {
      played = match.swapped();
      duel = duelOf(played, input);
    }
    if (interrupted.getAsBoolean()) {
      return; // Ctrl-C reaches the worker too, and looks like a crash there.
    }
    nanos += duel.suspect().nanos();
    if (duel.isComparable()) {
      compared++;
      slowest = Math.max(slowest, Math.max(duel.suspect().nanos(), duel.reference().nanos()));
    } else {
      uncompared++;
      timeouts += duel.reference().kind() == Attempt.Kind.TIMED_OUT ? 1 : 0;
      obstacle = obstacle.isEmpty() ? obstacleIn(played, duel, seed) : obstacle;
    }
    if (duel.differs()) {
      difference = Optional.of(new Difference(played, duel, seed, size));
    }
  }

  private Duel duelOf(Match sides, Input input) {
    Duration ours = compared == 0 ? least.untried() : least.suspect();
    return sides.play(
        input,
        least.reference().plusNanos(PATIENCE * slowest),
        theirs -> ours.plusNanos(PATIENCE * Math.max(slowest, theirs.nanos())));
  }

  private static String obstacleIn(Match match, Duel duel, long seed) {
    return duel.reference().answer().isPresent()
        ? match.suspect().name() + " gave no answer: " + duel.suspect().text()
        : "%s gave no answer for --seed %s: %s"
            .formatted(match.reference().name(), seed, duel.reference().text());
  }

  /** The inputs on which both engines had their say. */
  int compared() {
    return compared;
  }

  int uncompared() {
    return uncompared;
  }

  /** Why the first input that could not be compared could not; empty if there was none. */
  String obstacle() {
    return obstacle;
  }

  /** The suspect's time in all. */
  long nanos() {
    return nanos;
  }

  Duration slowest() {
    return Duration.ofNanos(slowest);
  }

  Optional<Difference> difference() {
    return difference;
  }
}
