package aoc.internal.life.jobs;

import aoc.api.Progress;
import aoc.internal.kit.Bounds;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;

/**
 * Runs an engine's work on another thread, and gives up on it at a limit. The work is stopped at
 * its next progress report; if it makes none, its thread is left behind and ends with the program.
 */
public final class TimeLimit {
  private static final long GRACE_MILLIS = 2000;

  /**
   * Reused, because the fuzzer makes thousands of calls that are shorter than starting a thread.
   */
  private static final Executor THREADS =
      Executors.newCachedThreadPool(
          work -> {
            Thread thread = new Thread(work, "engine");
            thread.setDaemon(true);
            return thread;
          });

  private TimeLimit() {}

  /** Checks the value of an option that is given in seconds. No limit comes out as centuries. */
  public static Duration ofSeconds(String option, double seconds) {
    return Duration.ofNanos((long) (Bounds.timeLimit(option, seconds) * 1e9));
  }

  /**
   * The work's result.
   *
   * @throws ExecutionException with whatever the work threw, or with a {@link TimeoutException}
   */
  public static <T> T call(Duration limit, Function<Progress, T> work) throws ExecutionException {
    AtomicBoolean expired = new AtomicBoolean();
    Progress guard =
        (done, total) -> {
          if (expired.get()) {
            throw new CancellationException("past the time limit");
          }
        };
    FutureTask<T> task = new FutureTask<>(() -> work.apply(guard));
    CountDownLatch stopped = new CountDownLatch(1);
    THREADS.execute(
        () -> {
          task.run();
          stopped.countDown();
        });
    try {
      try {
        return task.get(TimeUnit.NANOSECONDS.convert(limit), TimeUnit.NANOSECONDS);
      } catch (TimeoutException e) {
        expired.set(true);
        task.cancel(true);
        // Wait, so that it does not slow what is timed next.
        boolean gone = stopped.await(GRACE_MILLIS, TimeUnit.MILLISECONDS);
        throw new ExecutionException(gone ? "stopped" : "left running", e);
      }
    } catch (InterruptedException e) {
      expired.set(true);
      Thread.currentThread().interrupt();
      throw new IllegalStateException("interrupted", e);
    }
  }
}
