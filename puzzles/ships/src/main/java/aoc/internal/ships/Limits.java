package aoc.internal.ships;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.CountDownLatch;

/**
 * When a search stops and when it saves. While this is open, Ctrl-C or a scheduler's SIGTERM asks
 * for a stop, and the JVM waits until the search has saved and reported.
 */
final class Limits implements AutoCloseable {
  private static final int SECONDS_TO_FINISH = 30;
  private static final double FIRST_SAVE_SECONDS = 2;

  final int ships;

  private final long start = System.nanoTime();
  private final double timeout;
  private final double saveEvery;
  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread hook = new Thread(this::interruptAndWait, "ships-shutdown");
  private volatile boolean interrupted;
  private volatile double nextSave;

  Limits(int ships, double timeoutSeconds, double saveEverySeconds) {
    this.ships = ships;
    timeout = timeoutSeconds;
    saveEvery = saveEverySeconds;
    nextSave = Math.min(FIRST_SAVE_SECONDS, saveEvery);
    Runtime.getRuntime().addShutdownHook(hook);
  }

  double seconds() {
    return (System.nanoTime() - start) / 1e9;
  }

  boolean reached() {
    return interrupted || seconds() >= timeout;
  }

  /** Why a search that has no verdict stopped. */
  String reason() {
    if (interrupted) {
      return "interrupted";
    }
    return reached() ? "out of time" : "at the engine's limit";
  }

  boolean saveDue() {
    return seconds() >= nextSave;
  }

  /** The gaps double up to the one asked for, so a kill never costs more than half the work. */
  void saved() {
    nextSave = seconds() + Math.min(Math.max(seconds(), FIRST_SAVE_SECONDS), saveEvery);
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

  private void interruptAndWait() {
    interrupted = true;
    try {
      closed.await(SECONDS_TO_FINISH, SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
