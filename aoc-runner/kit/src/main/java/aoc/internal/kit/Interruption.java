package aoc.internal.kit;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Turns Ctrl-C or SIGTERM into a request to stop. The program's exit waits until this is closed, so
 * that a search can save its work and report.
 */
public final class Interruption implements AutoCloseable {
  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread hook;
  private volatile boolean happened;

  /** Starts listening. An exit waits no longer than {@code grace}. */
  public Interruption(Duration grace) {
    hook = new Thread(() -> holdExit(grace), "interruption");
    Runtime.getRuntime().addShutdownHook(hook);
  }

  /** Whether a stop has been asked for. Any thread may ask. */
  public boolean happened() {
    return happened;
  }

  @Override
  public void close() {
    closed.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException alreadyExiting) {
      // The hook is running, and has just been released.
    }
  }

  private void holdExit(Duration grace) {
    happened = true;
    try {
      closed.await(grace.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
