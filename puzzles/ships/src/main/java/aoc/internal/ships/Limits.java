package aoc.internal.ships;

import aoc.internal.kit.Interruption;
import java.time.Duration;

/**
 * When a search stops and when it saves. While this is open, Ctrl-C or a scheduler's SIGTERM asks
 * for a stop, and the JVM waits until the search has saved and reported.
 */
final class Limits implements AutoCloseable {
  private static final Duration TIME_TO_FINISH = Duration.ofSeconds(30);
  private static final double FIRST_SAVE_SECONDS = 2;

  final int ships;

  private final long start = System.nanoTime();
  private final double timeout;
  private final double saveEvery;
  private final Interruption interruption = new Interruption(TIME_TO_FINISH);
  private volatile boolean unread;
  private volatile double nextSave;

  Limits(int ships, double timeoutSeconds, double saveEverySeconds) {
    this.ships = ships;
    timeout = timeoutSeconds;
    saveEvery = saveEverySeconds;
    nextSave = Math.min(FIRST_SAVE_SECONDS, saveEvery);
  }

  double seconds() {
    return (System.nanoTime() - start) / 1e9;
  }

  boolean reached() {
    return unread || interruption.happened() || seconds() >= timeout;
  }

  /** Stops the search because nobody reads its results, as after {@code | head}. */
  void outputClosed() {
    unread = true;
  }

  /** Why a search that has no verdict stopped. */
  String reason() {
    if (interruption.happened()) {
      return "interrupted";
    }
    if (unread) {
      return "the output was closed";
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
    interruption.close();
  }
}
