package aoc.internal.site;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The site could not be reached, refused us, or sent something unusable. Exit 3. */
public final class SiteException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Null if asking again cannot help. */
  private final @Nullable Duration leastPause;

  SiteException(String message) {
    this(message, Optional.of(Duration.ZERO));
  }

  SiteException(String message, Optional<Duration> leastPause) {
    super(message);
    this.leastPause = leastPause.orElse(null);
  }

  /** A refusal that only the user can mend, as by logging in. */
  static SiteException lasting(String message) {
    return new SiteException(message, Optional.empty());
  }

  /** How long to wait, at the least, before asking again; empty if that cannot help. */
  public Optional<Duration> leastPause() {
    return Optional.ofNullable(leastPause);
  }
}
