package aoc.internal.sat;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Says when a solve must give up. It is asked often and from any thread, so keep it cheap. */
public interface Budget {
  /** Never runs out. */
  Budget UNLIMITED = () -> false;

  /** Whether to give up. Once true, it stays true. */
  boolean spent();

  /** A budget that runs out this long from now. */
  static Budget of(Duration time) {
    long start = System.nanoTime();
    long nanos = time.toDays() > 36_500 ? Long.MAX_VALUE : time.toNanos();
    return () -> System.nanoTime() - start >= nanos;
  }

  /** This budget, cut short when {@code cancelled} turns true. */
  default Budget orWhen(BooleanSupplier cancelled) {
    return () -> cancelled.getAsBoolean() || spent();
  }
}
