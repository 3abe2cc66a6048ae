package aoc.internal.cli.run;

import aoc.api.BadInputException;
import aoc.internal.cli.common.Surroundings;
import aoc.internal.cli.common.Warnings;
import aoc.internal.core.catalog.Setup;
import aoc.internal.core.worker.WorkerRunner;
import aoc.internal.core.workspace.Workspace;
import aoc.internal.site.SiteException;
import aoc.internal.site.Timekeeper;
import aoc.internal.store.Store;
import aoc.internal.store.StoreException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.inject.Inject;

/**
 * Runs again whenever a file changes. Each such <em>round</em> has a worker of its own, which was
 * started while the user was typing. A change cancels the round in hand, so a stuck one costs
 * nothing.
 */
public final class Watcher {
  /** What to say before the round that a change begins. */
  public static final String CHANGED = "\nA file changed; running again.";

  /** The compiler cannot be cancelled, and is not waited for longer than this. */
  private static final int LAST_WAIT_MILLIS = 1000;

  /** Polling, unlike WatchService, is prompt on every system and sees into new folders. */
  private static final Duration POLL = Duration.ofMillis(20);

  /**
   * A large workspace is looked at less often, so that looking takes one part of the time in so
   * many.
   */
  private static final int REST = 10;

  private final Store store;
  private final Surroundings surroundings;
  private final Warnings warnings;

  @Inject
  Watcher(Store store, Surroundings surroundings, Warnings warnings) {
    this.store = store;
    this.surroundings = surroundings;
    this.warnings = warnings;
  }

  /** What is done after each change. It ends with a CancellationException if another comes. */
  public interface Round {
    void run(WorkerRunner runner);

    /** Work that nobody waits for, once the closing note has been shown. */
    default void followUp(WorkerRunner runner) {}
  }

  /** Starts to look for changes. Each round ends with a note that says what to do next. */
  public Watch open(
      Setup setup,
      Function<Setup, WorkerRunner> workers,
      Optional<String> inputFile,
      String closingNote) {
    return new Watch(
        setup, workers, new Changes(setup, store, inputFile, Timekeeper.SYSTEM), closingNote);
  }

  /** A series of rounds. Any thread may use it, and only closing waits for a round. */
  public final class Watch implements AutoCloseable {
    private final Setup setup;
    private final Function<Setup, WorkerRunner> workers;
    private final Changes changes;
    private final String closingNote;
    private volatile WorkerRunner current;
    private WorkerRunner next;
    private volatile CompletableFuture<Void> running = CompletableFuture.completedFuture(null);
    private volatile CompletableFuture<Void> shown = CompletableFuture.completedFuture(null);
    private boolean compilerIsWarm;

    private Watch(
        Setup setup, Function<Setup, WorkerRunner> workers, Changes changes, String closingNote) {
      this.setup = setup;
      this.workers = workers;
      this.changes = changes;
      this.closingNote = closingNote;
      this.current = workers.apply(setup);
      this.next = workers.apply(setup);
    }

    /** Whether a file has changed. If none has, it waits a moment before it says so. */
    public boolean noticesChange() {
      long start = System.nanoTime();
      running.getNow(null); // Throws what a round died of.
      if (changes.happened()) {
        return true;
      }
      Timekeeper.SYSTEM.sleep(
          Collections.max(List.of(POLL, Duration.ofNanos(REST * (System.nanoTime() - start)))));
      return false;
    }

    /** Whether the last round has shown all that it has to show. */
    public boolean isIdle() {
      return shown.isDone();
    }

    /** Takes whatever has changed so far as seen. */
    public void ignoreChanges() {
      changes.happened();
    }

    /** As {@link WorkerRunner#askWhere}. */
    public boolean askWhere(Consumer<List<String>> listener) {
      return current.askWhere(listener);
    }

    /** Cancels the round in hand, and starts one that covers whatever has changed so far. */
    public synchronized void begin(Round round) {
      CompletableFuture<Void> itsShow = new CompletableFuture<>();
      shown = itsShow;
      current.cancel();
      ignoreChanges();
      WorkerRunner runner = next;
      WorkerRunner spare = workers.apply(setup);
      current = runner;
      next = spare;
      running =
          running.thenRunAsync(
              () -> run(round, runner, spare, itsShow), task -> new Thread(task, "round").start());
      if (!compilerIsWarm && setup.workspace().isPresent()) {
        compilerIsWarm = true;
        CompletableFuture<Void> unused = itsShow.thenRunAsync(Workspace::warmUpCompiler);
      }
    }

    @Override
    public synchronized void close() {
      current.cancel();
      next.cancel();
      running.copy().completeOnTimeout(null, LAST_WAIT_MILLIS, TimeUnit.MILLISECONDS).join();
      next.close();
    }

    private void run(
        Round round, WorkerRunner runner, WorkerRunner spare, CompletableFuture<Void> itsShow) {
      try (runner) {
        warnings.forget();
        boolean ranThrough =
            succeeds(
                () -> {
                  // Compiled here, where the compiler stays warm; the worker finds it in the cache.
                  setup.workspace().ifPresent(root -> new Workspace(root).compile(problem -> {}));
                  round.run(runner);
                });
        surroundings.terminal().note(closingNote);
        itsShow.complete(null);
        spare.prepare();
        if (ranThrough) {
          succeeds(() -> round.followUp(runner));
        }
      } catch (CancellationException e) {
        itsShow.complete(null);
      }
    }

    private boolean succeeds(Runnable step) {
      changes.runBegan();
      try {
        step.run();
        return true;
      } catch (BadInputException | StoreException | SiteException | UncheckedIOException e) {
        surroundings.terminal().note("aoc: " + e.getMessage());
        return false;
      } finally {
        changes.runEnded();
      }
    }
  }
}
