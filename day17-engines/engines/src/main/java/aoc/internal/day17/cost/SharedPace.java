package aoc.internal.day17.cost;

import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * One cycle of a {@link Pace}, for several threads. A report stops a run by throwing, as it does at
 * a time limit. Then each other thread gets the same exception at its next step. Closing the cycle
 * stops them too, which matters when one thread has run out of memory.
 */
public final class SharedPace implements AutoCloseable {
  private final Pace pace;
  private @Nullable RuntimeException stop;
  private boolean closed;

  /** Begins the next cycle, which will take about this many steps. */
  public SharedPace(Pace pace, long steps) {
    this.pace = pace;
    pace.beginCycle(steps);
  }

  /** Counts some steps, and reports them even if they are none. */
  public synchronized void advance(long steps) {
    if (stop != null) {
      throw stop;
    }
    if (closed) {
      throw new CancellationException("another thread has ended this cycle");
    }
    try {
      pace.advance(steps);
    } catch (RuntimeException e) {
      stop = e;
      throw e;
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
  }
}
