package aoc.internal.ships.life;

import aoc.ships.api.Shape;
import aoc.ships.api.Velocity;
import java.util.Locale;
import java.util.Optional;

/**
 * What a pattern turns out to be.
 *
 * @param period 0 if there is none
 * @param dx cells moved to the right in a period
 * @param dy cells moved down in a period
 * @param generation when it first is what it is; for a puffer, a gun or an unknown pattern, how
 *     long it was watched
 * @param shape the pattern at that generation
 */
public record Fate(Kind kind, int period, int dx, int dy, int generation, Shape shape) {
  /** The kinds of pattern. */
  public enum Kind {
    DIES,
    STILL_LIFE,
    OSCILLATOR,
    SPACESHIP,
    /** Moves like a ship and leaves a trail, whether of debris or of other ships. */
    PUFFER,
    GUN,
    UNKNOWN;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  /** Empty unless it moves. */
  public Optional<Velocity> velocity() {
    return dx == 0 && dy == 0 ? Optional.empty() : Optional.of(Velocity.of(dx, dy, period));
  }

  /** Whether it moves with the slope and speed of a velocity, in whatever period. */
  public boolean keepsPaceWith(Velocity velocity) {
    return velocity().filter(velocity::keepsPaceWith).isPresent();
  }

  /** Whether it is a ship that a search for this velocity could find. */
  public boolean isShipOf(Velocity velocity) {
    return kind == Kind.SPACESHIP && keepsPaceWith(velocity) && velocity.period() % period == 0;
  }
}
