package aoc.internal.programs;

import static java.util.Objects.requireNonNull;

import aoc.internal.core.catalog.ProgramException;
import aoc.internal.store.FileTrees;
import aoc.internal.store.Hashes;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Builds, kept in {@code .aoc/programs}. Each is a folder that starts as a copy of the sources. Its
 * name says which commands made it and from which sources, so a change to either gives a new one.
 */
final class Builds {
  private static final Duration LIMIT = Duration.ofMinutes(10);
  private static final String DONE = ".built";
  private static final int NAME_LENGTH = 12;

  private final SourceTree tree;

  /** Kept only while this process lives: the cause may be a missing tool, and not the sources. */
  private final Map<Path, String> failures = new HashMap<>();

  Builds(SourceTree tree) {
    this.tree = tree;
  }

  boolean has(List<List<String>> steps, List<String> files) {
    return Files.exists(folderOf(steps, files).resolve(DONE));
  }

  /**
   * The folder in which the steps have run.
   *
   * @throws ProgramException if one of them fails
   */
  Path get(List<List<String>> steps, List<String> files) throws IOException {
    Path folder = folderOf(steps, files);
    if (!failures.containsKey(folder) && !has(steps, files)) {
      Path family = Files.createDirectories(requireNonNull(folder.getParent()));
      Path ignore = tree.root().resolve(".aoc/.gitignore");
      if (!Files.exists(ignore)) {
        Files.writeString(ignore, "*\n");
      }
      try (FileChannel lock =
          FileChannel.open(
              Path.of(family + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
        lock.lock();
        if (!has(steps, files)) {
          FileTrees.delete(family);
          build(steps, files, folder);
        }
      }
    }
    String failure = failures.get(folder);
    if (failure != null) {
      throw new ProgramException(failure);
    }
    return folder;
  }

  private void build(List<List<String>> steps, List<String> files, Path folder) throws IOException {
    Files.createDirectories(folder);
    for (String file : files) {
      tree.copy(file, folder);
    }
    for (List<String> step : steps) {
      ProcessBuilder builder = new ProcessBuilder(new ArrayList<>(step)).directory(folder.toFile());
      builder.command().replaceAll(word -> word.replace("{build}", folder.toString()));
      Secrets.removeFrom(builder.environment());
      Printed printed = Capture.run(builder, folder, LIMIT, line -> {});
      if (!printed.succeeded()) {
        failures.put(folder, "the build failed: " + printed.complaint().orElse(printed.failure()));
        FileTrees.delete(folder);
        return;
      }
    }
    Files.createFile(folder.resolve(DONE));
  }

  private Path folderOf(List<List<String>> steps, List<String> files) {
    return tree.root()
        .resolve(".aoc/programs")
        .resolve(Hashes.of(steps.toString()).substring(0, NAME_LENGTH))
        .resolve(tree.stamp(files).substring(0, NAME_LENGTH));
  }
}
