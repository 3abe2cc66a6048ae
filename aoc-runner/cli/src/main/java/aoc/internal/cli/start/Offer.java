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

  /** Gives quick checks a moment to end. */
  Standing standing(Duration patience) {
    if (!standing.unchecked().isEmpty()) {
      checked.copy().completeOnTimeout(null, patience.toMillis(), TimeUnit.MILLISECONDS).join();
    }
    return standing;
  }
}
