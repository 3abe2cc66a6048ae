package aoc.internal.site;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;

/** The time, and waiting for it; tests replace both. */
public interface Timekeeper {
  /** The real time. */
  Timekeeper SYSTEM =
      new Timekeeper() {
        @Override
        public Instant now() {
          return Instant.now();
        }

        @Override
        public void sleep(Duration duration) {
          try {
            TimeUnit.NANOSECONDS.sleep(duration.toNanos());
          } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SiteException("interrupted while waiting");
          }
        }
      };

  Instant now();

  void sleep(Duration duration);

  /** This clock, set forward. */
  default Timekeeper plus(Duration offset) {
    Timekeeper base = this;
    return new Timekeeper() {
      @Override
      public Instant now() {
        return base.now().plus(offset);
      }

      @Override
      public void sleep(Duration duration) {
        base.sleep(duration);
      }
    };
  }
}
