package aoc.internal.core.fuzz;

import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.shrink.Duel;
import aoc.internal.core.shrink.Shrunk;
import java.util.Locale;
import java.util.Optional;

/**
 * What fuzzing showed of one engine on one part.
 *
 * @param rounds the real-size inputs on which it was compared, or else the small ones
 * @param note why it was skipped, or what else the user should know; may be empty
 */
public record Outcome(
    Engine engine,
    Optional<Engine> reference,
    Part part,
    Status status,
    int rounds,
    long nanos,
    Optional<Finding> finding,
    String note) {
  /** The verdict. Only {@link #DIFFERS} is a failure. */
  public enum Status {
    AGREE,
    /** It gave another answer, crashed or hung. */
    DIFFERS,
    /** That happened only below the real size, at which it agrees, and on which it may lean. */
    SMALL_ONLY,
    /** Nothing was compared. */
    SKIPPED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** The first input that showed a difference, how to make it again, and what it shrank to. */
  public record Finding(long seed, double size, Duel first, Shrunk shrunk) {}

  public static Outcome skipped(Engine engine, Part part, String why) {
    return new Outcome(engine, Optional.empty(), part, Status.SKIPPED, 0, 0, Optional.empty(), why);
  }

  public PuzzleId puzzle() {
    return engine.puzzle();
  }
}
