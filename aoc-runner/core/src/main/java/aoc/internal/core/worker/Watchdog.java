package aoc.internal.core.worker;

import java.time.Duration;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Kills a worker that outlasts its time. That ends the read which the caller is blocked in. */
final class Watchdog implements AutoCloseable {
  private static final long LAST_WORDS_MILLIS = 500;

  /** Two threads, since one may be stuck in sending to a worker that has stopped listening. */
  private final ScheduledThreadPoolExecutor timer =
      new ScheduledThreadPoolExecutor(
          2,
          task -> {
            Thread thread = new Thread(task, "watchdog");
            thread.setDaemon(true);
            return thread;
          });

  private @Nullable ScheduledFuture<?> alarm;

  Watchdog() {
    timer.setRemoveOnCancelPolicy(true);
  }

  /** Starts the clock afresh. */
  void arm(WorkerProcess worker, Duration limit) {
    disarm();
    alarm = timer.schedule(() -> expire(worker), limit.toNanos(), TimeUnit.NANOSECONDS);
  }

  /** The worker gets a moment to say where its solver is; whoever hears that kills it sooner. */
  private void expire(WorkerProcess worker) {
    ScheduledFuture<?> unused =
        timer.schedule(worker::kill, LAST_WORDS_MILLIS, TimeUnit.MILLISECONDS);
    worker.askWhere();
  }

  boolean hasExpired() {
    return alarm != null && alarm.getDelay(TimeUnit.NANOSECONDS) <= 0;
  }

  /** Stops the clock, and says whether time had run out. */
  boolean disarm() {
    ScheduledFuture<?> stopped = alarm;
    alarm = null;
    if (stopped == null) {
      return false;
    }
    stopped.cancel(false);
    return stopped.getDelay(TimeUnit.NANOSECONDS) <= 0;
  }

  @Override
  public void close() {
    timer.shutdownNow();
  }
}
