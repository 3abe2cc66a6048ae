package aoc.internal.core.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Whole-folder file operations. */
public final class FileTrees {
  private FileTrees() {}

  /** Copies a file or a folder to a place that does not exist yet. */
  public static void copy(Path from, Path to) throws IOException {
    try (Stream<Path> tree = Files.walk(from.toRealPath())) {
      List<Path> paths = tree.toList();
      for (Path path : paths) {
        Files.copy(path, to.resolve(paths.get(0).relativize(path).toString()));
      }
    }
  }

  /** Deletes a file or a folder, if it exists, without following links. */
  public static void delete(Path root) throws IOException {
    if (Files.exists(root, LinkOption.NOFOLLOW_LINKS)) {
      try (Stream<Path> tree = Files.walk(root)) {
        for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
          Files.deleteIfExists(path);
        }
      }
    }
  }
}
