package aoc.internal.cli.start;

import aoc.api.Part;
import aoc.internal.cli.site.Finding;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * An answer on screen, which the player may send, and the checks on it so far. The checks go on in
 * the background, and can add doubts but never change the answer.
 */
final class Offer {
  /**
   * What is known at one moment.
   *
   * @param unchecked what has not been run yet, such as "a second run"
   */
  record Standing(Finding finding, List<String> unchecked) {}

  final Part part;
  private final CompletableFuture<Void> checked = new CompletableFuture<>();
  private final long shownAt = System.nanoTime();
  private volatile Standing standing;

  Offer(Part part, Standing standing) {
    this.part = part;
    this.standing = standing;
  }

  void update(Standing latest) {
    standing = latest;
    if (latest.unchecked().isEmpty()) {
      checked.complete(null);
    }
  }

  /** Waits for the checks, but no longer than until the answer has been on screen for so long. */
  Standing standing(Duration patience) {
    if (!standing.unchecked().isEmpty()) {
      long left = shownAt + patience.toNanos() - System.nanoTime();
      checked.copy().completeOnTimeout(null, left, TimeUnit.NANOSECONDS).join();
    }
    return standing;
  }
}
