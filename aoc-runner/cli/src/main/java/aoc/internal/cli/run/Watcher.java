package aoc.internal.cli.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.internal.cli.common.Surroundings;
import aoc.internal.cli.common.Warnings;
import aoc.internal.cli.common.WorkerOptions;
import aoc.internal.core.catalog.Setup;
import aoc.internal.core.run.Runner;
import aoc.internal.core.site.SiteException;
import aoc.internal.core.store.Store;
import aoc.internal.core.store.StoreException;
import aoc.internal.core.worker.WorkerRunner;
import aoc.internal.core.workspace.Workspace;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.inject.Inject;

/**
 * Runs again whenever a file changes. A change cancels the run in hand, so a stuck one costs
 * nothing.
 */
final class Watcher {
  /** Polling, unlike WatchService, is prompt on every system and sees into new folders. */
  private static final Duration POLL = Duration.ofMillis(150);

  /** What solvers and editors write; watching these would make a run trigger the next. */
  private static final Pattern BY_PRODUCT =
      Pattern.compile(".*(~|\\.(txt|log|out|csv|json|png|gif|svg|dot|tmp|swp|class|pyc|o))");

  private final Setup setup;
  private final Store store;
  private final Surroundings surroundings;
  private final Warnings warnings;

  @Inject
  Watcher(Setup setup, Store store, Surroundings surroundings, Warnings warnings) {
    this.setup = setup;
    this.store = store;
    this.surroundings = surroundings;
    this.warnings = warnings;
  }

  /** Never returns; the user ends it with Ctrl-C. */
  ExitStatus watch(WorkerOptions limits, Optional<String> inputFile, Consumer<Runner> round) {
    while (true) {
      Map<Path, String> seen = snapshot(inputFile);
      WorkerRunner runner = limits.worker(setup);
      CompletableFuture<Void> running = CompletableFuture.runAsync(() -> runRound(runner, round));
      while (seen.equals(snapshot(inputFile)) && !running.isCompletedExceptionally()) {
        surroundings.time().sleep(POLL);
      }
      runner.cancel();
      running.join();
      surroundings.terminal().note("\nA file changed; running again.");
    }
  }

  private void runRound(WorkerRunner runner, Consumer<Runner> round) {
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
    surroundings.terminal().note("Watching for changes; Ctrl-C stops.");
  }

  private Map<Path, String> snapshot(Optional<String> inputFile) {
    List<Path> files = new ArrayList<>();
    inputFile.ifPresent(name -> files.add(Path.of(name)));
    try {
      if (setup.workspace().isPresent()) {
        new Workspace(setup.workspace().get())
            .files().stream()
                .filter(file -> !file.startsWith(store.home()) && !isByProduct(file))
                .forEach(files::add);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Stream.concat(setup.plugins().stream(), store.dataFolders(setup.profile()).stream())
        .forEach(root -> addTree(root.toFile(), files));
    Map<Path, String> stamps = new HashMap<>();
    files.forEach(
        file -> stamps.put(file, file.toFile().lastModified() + " " + file.toFile().length()));
    return stamps;
  }

  /** A file without an extension is a script if it is text, and otherwise a compiled program. */
  private static boolean isByProduct(Path file) {
    String name = "" + file.getFileName();
    if (name.contains(".")) {
      return BY_PRODUCT.matcher(name).matches();
    }
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(64), ISO_8859_1).indexOf('\0') >= 0;
    } catch (IOException gone) {
      return true;
    }
  }

  private static void addTree(File root, List<Path> files) {
    File[] children = root.listFiles(child -> !child.isHidden());
    if (children == null) {
      files.add(root.toPath());
    } else {
      Arrays.stream(children).forEach(child -> addTree(child, files));
    }
  }
}
