package aoc.internal.cli.run;

import aoc.internal.core.catalog.Setup;
import aoc.internal.core.workspace.ExampleFiles;
import aoc.internal.core.workspace.Workspace;
import aoc.internal.programs.SourceTree;
import aoc.internal.site.Timekeeper;
import aoc.internal.store.Store;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Notices when a file changes that could change a run.
 *
 * <p>Some files a run is known to read: the sources, the manifest, plugins, examples and inputs.
 * Any other file of the workspace may be data that a solver reads, or a picture that it writes. The
 * second kind gives itself away by changing while a run is going on, and is ignored, or else each
 * run would start the next. But it may have been the user who saved it just then, so it counts
 * again once the run is over and the file has come to rest.
 */
final class Changes {
  /** A log of the run, as with {@code | tee}, is still written to a little after the run's end. */
  private static final Duration REST = Duration.ofSeconds(1);

  private final Setup setup;
  private final Store store;
  private final Optional<String> inputFile;
  private final Timekeeper time;
  private final Reach reach;

  /** Each with the time from which it counts again. */
  private final Map<Path, Instant> byProducts = new HashMap<>();

  private Map<Path, String> seenRead;
  private Map<Path, String> seenOthers;
  private boolean running;

  Changes(Setup setup, Store store, Optional<String> inputFile, Timekeeper time) {
    this.time = time;
    this.setup = setup;
    this.store = store;
    this.reach = new Reach(setup.scope(), setup.workspace());
    this.inputFile = inputFile;
    Optional<Workspace> workspace = setup.workspace().map(Workspace::new);
    List<Path> own = filesOf(workspace);
    this.seenRead = stamps(knownToBeRead(workspace, own));
    this.seenOthers = stamps(own);
  }

  /** Whether anything has changed since the last call. */
  synchronized boolean happened() {
    Optional<Workspace> workspace = setup.workspace().map(Workspace::new);
    List<Path> own = filesOf(workspace);
    Map<Path, String> before = seenRead;
    seenRead = stamps(knownToBeRead(workspace, own));
    Set<Path> changed = lookAtOthers(own);
    changed.addAll(differences(before, seenRead));
    return inputFile.map(Path::of).filter(changed::contains).isPresent()
        || reach.coversAny(changed, own);
  }

  synchronized void runBegan() {
    running = true;
  }

  synchronized void runEnded() {
    lookAtOthers(filesOf(setup.workspace().map(Workspace::new)));
    running = false;
  }

  /** The other files whose change counts. */
  private Set<Path> lookAtOthers(List<Path> own) {
    Map<Path, String> before = seenOthers;
    seenOthers = stamps(own);
    Instant now = time.now();
    Set<Path> counting = new HashSet<>();
    for (Path file : differences(before, seenOthers)) {
      if (running || byProducts.containsKey(file)) {
        byProducts.put(file, now.plus(REST));
      } else {
        counting.add(file);
      }
    }
    byProducts.replaceAll((file, until) -> running ? now.plus(REST) : until);
    byProducts.values().removeIf(now::isAfter);
    return counting;
  }

  private static Set<Path> differences(Map<Path, String> before, Map<Path, String> after) {
    Set<Path> changed = new HashSet<>(before.keySet());
    changed.addAll(after.keySet());
    changed.removeIf(file -> Objects.equals(before.get(file), after.get(file)));
    return changed;
  }

  private List<Path> filesOf(Optional<Workspace> workspace) {
    return workspace.stream()
        .flatMap(each -> each.files().stream())
        .filter(file -> !file.startsWith(store.home()))
        .toList();
  }

  private List<Path> knownToBeRead(Optional<Workspace> workspace, List<Path> own) {
    List<Path> files = new ArrayList<>();
    inputFile.ifPresent(name -> files.add(Path.of(name)));
    if (workspace.isPresent()) {
      boolean programs = workspace.get().hasPrograms();
      for (Path file : own) {
        String name = "" + file.getFileName();
        if (name.equals(Workspace.MANIFEST)
            || name.endsWith(".java")
            || name.endsWith(".jar")
            || (programs && (SourceTree.isSource(name) || name.endsWith(".sh")))) {
          files.add(file);
        }
      }
      addTree(new ExampleFiles(workspace.get().root()).folder().toFile(), files);
    }
    Stream.concat(setup.plugins().stream(), store.dataFolders(setup.profile()).stream())
        .forEach(root -> addTree(root.toFile(), files));
    return files;
  }

  private static Map<Path, String> stamps(List<Path> files) {
    Map<Path, String> stamps = new HashMap<>();
    files.forEach(
        file -> stamps.put(file, file.toFile().lastModified() + " " + file.toFile().length()));
    return stamps;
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
