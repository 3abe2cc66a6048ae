package aoc.internal.cli.start;

import aoc.api.Progress;
import aoc.internal.core.host.Terminal;
import aoc.internal.site.EventCalendar;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Counts down a lock-out on the terminal's last line. */
final class LockOutLine implements AutoCloseable {
  private final Terminal terminal;
  private @Nullable Progress line;

  LockOutLine(Terminal terminal) {
    this.terminal = terminal;
  }

  void show(Optional<Duration> left) {
    if (left.isEmpty()) {
      close();
      return;
    }
    line = line == null ? terminal.countdown("Locked out") : line;
    line.status("for another " + EventCalendar.span(left.get()));
  }

  @Override
  public void close() {
    if (line != null) {
      line.close();
      line = null;
    }
  }
}
