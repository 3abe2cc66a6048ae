package aoc.internal.cli.run;

import aoc.api.BadInputException;
import aoc.internal.cli.common.Surroundings;
import aoc.internal.cli.common.Warnings;
import aoc.internal.cli.common.WorkerOptions;
import aoc.internal.core.catalog.Setup;
import aoc.internal.core.run.Runner;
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
import java.util.function.Consumer;
import javax.inject.Inject;

/**
 * Runs again whenever a file changes. Each such <em>round</em> has a worker of its own, which was
 * started while the user was typing. A change cancels the round in hand, so a stuck one costs
 * nothing.
 */
public final class Watcher {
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

  /** Starts the first round. Each ends with a note that says what the user can do next. */
  public Watch start(
      Setup setup,
      WorkerOptions limits,
      Optional<String> inputFile,
      Consumer<Runner> round,
      String closingNote) {
    return new Watch(
        setup, limits, new Changes(setup, store, inputFile, Timekeeper.SYSTEM), round, closingNote);
  }

  /** A series of rounds. */
  public final class Watch implements AutoCloseable {
    private final Setup setup;
    private final WorkerOptions limits;
    private final Changes changes;
    private final Consumer<Runner> round;
    private final String closingNote;
    private WorkerRunner current;
    private WorkerRunner next;
    private CompletableFuture<Void> running = CompletableFuture.completedFuture(null);

    private Watch(
        Setup setup,
        WorkerOptions limits,
        Changes changes,
        Consumer<Runner> round,
        String closingNote) {
      this.closingNote = closingNote;
      this.setup = setup;
      this.limits = limits;
      this.changes = changes;
      this.round = round;
      this.current = limits.worker(setup);
      this.next = current;
      begin();
      if (setup.workspace().isPresent()) {
        CompletableFuture<Void> unused = running.thenRunAsync(Workspace::warmUpCompiler);
      }
    }

    /** Waits a moment, and starts a new round if a file has changed. */
    public void poll() {
      long start = System.nanoTime();
      if (changes.happened() || running.isCompletedExceptionally()) {
        stop();
        surroundings.terminal().note("\nA file changed; running again.");
        begin();
      } else {
        Timekeeper.SYSTEM.sleep(
            Collections.max(List.of(POLL, Duration.ofNanos(REST * (System.nanoTime() - start)))));
      }
    }

    public boolean isIdle() {
      return running.isDone();
    }

    /** Takes whatever has changed so far as seen. */
    public void ignoreChanges() {
      changes.happened();
    }

    /** Starts a new round, which covers whatever has changed so far. */
    public void rerun() {
      stop();
      ignoreChanges();
      begin();
    }

    @Override
    public void close() {
      stop();
      next.close();
    }

    private void stop() {
      current.cancel();
      running.join();
    }

    private void begin() {
      WorkerRunner runner = next;
      WorkerRunner spare = limits.worker(setup);
      current = runner;
      next = spare;
      changes.runBegan();
      running =
          CompletableFuture.runAsync(
              () -> run(runner, spare), task -> new Thread(task, "round").start());
    }

    private void run(WorkerRunner runner, WorkerRunner spare) {
      try (runner) {
        warnings.forget();
        // Compiled here, where the compiler stays warm; the worker finds the classes in the cache.
        setup.workspace().ifPresent(root -> new Workspace(root).compile(problem -> {}));
        round.accept(runner);
      } catch (CancellationException e) {
        return;
      } catch (BadInputException | StoreException | SiteException | UncheckedIOException e) {
        surroundings.terminal().note("aoc: " + e.getMessage());
      }
      changes.runEnded();
      surroundings.terminal().note(closingNote);
      spare.prepare();
    }
  }
}
