package aoc.internal.cli.start;

import aoc.api.BadInputException;
import aoc.internal.core.host.Terminal;
import aoc.internal.site.SiteException;
import aoc.internal.store.StoreException;
import java.io.UncheckedIOException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** Does slow jobs in the background, one at a time, so that the keys never wait for the site. */
final class Errands {
  private final Terminal terminal;
  private final Consumer<Throwable> onBug;
  private final AtomicBoolean busy = new AtomicBoolean();

  /** {@code onBug} hears what a job throws, unless that is a trouble which the player can mend. */
  Errands(Terminal terminal, Consumer<Throwable> onBug) {
    this.terminal = terminal;
    this.onBug = onBug;
  }

  /** Starts a job, unless another is still going on, and says whether it did. */
  boolean start(Runnable job) {
    if (!busy.compareAndSet(false, true)) {
      return false;
    }
    Thread thread = new Thread(() -> run(job), "errand");
    thread.setDaemon(true);
    thread.start();
    return true;
  }

  boolean isBusy() {
    return busy.get();
  }

  private void run(Runnable job) {
    try {
      job.run();
    } catch (BadInputException | StoreException | SiteException | UncheckedIOException e) {
      terminal.note("aoc: " + e.getMessage());
    } catch (RuntimeException | Error e) {
      onBug.accept(e);
    } finally {
      busy.set(false);
    }
  }
}
