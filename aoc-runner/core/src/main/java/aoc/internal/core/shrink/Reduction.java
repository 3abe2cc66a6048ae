package aoc.internal.core.shrink;

import aoc.api.Input;
import aoc.api.Progress;
import aoc.internal.kit.Shrinker;
import aoc.internal.store.Hashes;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Looks for a small failing input by cutting text out of a large one. */
public final class Reduction {
  private final Match match;
  private final Deadline deadline;
  private final Progress progress;
  private final Shape shape;
  private final Set<String> triedHashes = new HashSet<>();
  private Duel best;

  private Reduction(Match match, Duel whole, Deadline deadline, Progress progress) {
    this.match = match;
    this.deadline = deadline;
    this.progress = progress;
    this.shape = Shape.of(whole.text());
    this.best = whole;
    triedHashes.add(Hashes.of(whole.text()));
  }

  /** Cuts until no cut helps, or the time is up. */
  public static Shrunk of(Match match, Duel whole, Deadline deadline, Progress progress) {
    Reduction reduction = new Reduction(match, whole, deadline, progress);
    Shrinker.shrink(whole.text(), Cuts.tiers(), reduction::keeps, deadline::isOver);
    return new Shrunk(
        reduction.best, Shrunk.Origin.CUT, reduction.triedHashes.size(), !deadline.isOver());
  }

  private boolean keeps(String text) {
    progress.status("cutting: " + triedHashes.size() + " tries; down to " + best.size());
    Input input = Input.of(text).withParameters(best.input().parameters());
    if (text.isBlank()
        || !text.endsWith("\n")
        || !shape.allows(input.text())
        || !triedHashes.add(Hashes.of(input.text()))) {
      return false;
    }
    Optional<Duel> failure = match.failureLike(best, input, deadline);
    best = failure.orElse(best);
    return failure.isPresent();
  }
}
