package aoc.internal.core.shrink;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * When a search must stop: at a time, or once the user has pressed Ctrl-C.
 *
 * @param end a value of {@link System#nanoTime}
 */
public record Deadline(long end, BooleanSupplier interrupted) {
  public static Deadline after(Duration time, BooleanSupplier interrupted) {
    return new Deadline(System.nanoTime() + time.toNanos(), interrupted);
  }

  public boolean isOver() {
    return left().isZero();
  }

  public Duration left() {
    return Duration.ofNanos(interrupted.getAsBoolean() ? 0 : Math.max(0, end - System.nanoTime()));
  }

  /** An earlier deadline, after a share of the time that is left. */
  public Deadline share(double share) {
    return within(Duration.ofNanos((long) (share * left().toNanos())));
  }

  /** This deadline, or an earlier one if that is more than some time away. */
  public Deadline within(Duration time) {
    return after(cap(time), interrupted);
  }

  /** A time, or what is left if that is less. */
  public Duration cap(Duration time) {
    return Collections.min(List.of(time, left()));
  }
}
