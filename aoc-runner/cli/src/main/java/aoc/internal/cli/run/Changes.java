package aoc.internal.cli.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import aoc.internal.core.catalog.Setup;
import aoc.internal.core.workspace.ExampleFiles;
import aoc.internal.core.workspace.Workspace;
import aoc.internal.store.Store;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Notices when a file changes that could change a run: a source, a plugin, an example or an input.
 */
final class Changes {
  /** What solvers and editors write; watching these would make a run trigger the next. */
  private static final Pattern BY_PRODUCT =
      Pattern.compile(".*(~|\\.(txt|log|out|csv|json|png|gif|svg|dot|tmp|swp|class|pyc|o))");

  private final Setup setup;
  private final Store store;
  private final Optional<String> inputFile;
  private Map<Path, String> seen;

  Changes(Setup setup, Store store, Optional<String> inputFile) {
    this.setup = setup;
    this.store = store;
    this.inputFile = inputFile;
    this.seen = snapshot();
  }

  /** Whether anything has changed since the last call. */
  boolean happened() {
    Map<Path, String> before = seen;
    seen = snapshot();
    return !seen.equals(before);
  }

  private Map<Path, String> snapshot() {
    List<Path> files = new ArrayList<>();
    inputFile.ifPresent(name -> files.add(Path.of(name)));
    if (setup.workspace().isPresent()) {
      new Workspace(setup.workspace().get())
          .files().stream()
              .filter(file -> !file.startsWith(store.home()) && !isByProduct(file))
              .forEach(files::add);
    }

    setup.workspace().ifPresent(root -> addTree(new ExampleFiles(root).folder().toFile(), files));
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
