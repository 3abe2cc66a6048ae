package aoc.internal.store;

import aoc.api.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Whole-folder file operations. */
public final class FileTrees {
  private FileTrees() {}

  /**
   * The files below a folder, in order, without hidden ones and without the folders that a test
   * skips. One that vanishes meanwhile, as editors' temporary files do, is left out.
   *
   * @throws BadInputException if there are more than {@code most}
   */
  public static Map<Path, BasicFileAttributes> list(Path root, Predicate<Path> skips, int most) {
    Map<Path, BasicFileAttributes> files = new TreeMap<>();
    SimpleFileVisitor<Path> visitor =
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return !folder.equals(root) && (isHidden(folder) || skips.test(folder))
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile() && !isHidden(file)) {
              files.put(file, attributes);
            }
            if (files.size() > most) {
              throw new BadInputException(
                  root + " holds more than " + most + " files, which is too many");
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) {
            return FileVisitResult.CONTINUE;
          }
        };
    try {
      Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return files;
  }

  private static boolean isHidden(Path path) {
    return ("" + path.getFileName()).startsWith(".");
  }

  /** Copies a file or a folder to a place that does not exist yet. */
  public static void copy(Path from, Path to) throws IOException {
    try (Stream<Path> tree = Files.walk(from.toRealPath())) {
      List<Path> paths = tree.toList();
      for (Path path : paths) {
        Files.copy(path, to.resolve(paths.get(0).relativize(path).toString()));
      }
    }
  }

  /** Deletes a file or a folder, without following links. Another process may be doing so too. */
  public static void delete(Path root) throws IOException {
    if (Files.isDirectory(root, LinkOption.NOFOLLOW_LINKS)) {
      try (Stream<Path> children = Files.list(root)) {
        for (Path child : children.toList()) {
          delete(child);
        }
      } catch (NoSuchFileException alreadyGone) {
        return;
      }
    }
    Files.deleteIfExists(root);
  }
}
