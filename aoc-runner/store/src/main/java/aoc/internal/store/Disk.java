package aoc.internal.store;

import static java.util.Objects.requireNonNull;

import aoc.api.PuzzleId;
import aoc.internal.kit.AtomicFiles;
import aoc.internal.kit.OwnerOnly;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** File operations whose failures are {@link StoreException}s that name the file. */
final class Disk {
  private Disk() {}

  /** The file's bytes, up to one past a limit. */
  static Optional<byte[]> bytes(Path file, int limit) {
    try (InputStream in = Files.newInputStream(file)) {
      return Optional.of(in.readNBytes(limit + 1));
    } catch (NoSuchFileException e) {
      return Optional.empty();
    } catch (IOException e) {
      throw StoreException.cannot("read", file, e);
    }
  }

  static void write(Path file, byte[] bytes) {
    try {
      AtomicFiles.write(file, bytes);
    } catch (IOException e) {
      throw new StoreException("" + e.getMessage(), e);
    }
  }

  static void writePrivate(Path file, String text) {
    try {
      AtomicFiles.writePrivate(file, text);
    } catch (IOException e) {
      throw new StoreException("" + e.getMessage(), e);
    }
  }

  /** Makes a folder that only its owner may enter. */
  static void createPrivateFolder(Path folder) throws IOException {
    Path parent = requireNonNull(folder.getParent());
    if (!Files.isDirectory(parent)) {
      Files.createDirectories(parent);
    }
    OwnerOnly.createFolder(folder);
  }

  /** Says so if the path is a link to nothing. */
  static Optional<String> brokenLink(Path path) {
    try {
      return Files.isSymbolicLink(path) && !Files.exists(path)
          ? Optional.of(
              path + " is a link to " + Files.readSymbolicLink(path) + ", which is missing")
          : Optional.empty();
    } catch (IOException e) {
      throw StoreException.cannot("read", path, e);
    }
  }

  static void delete(Path file) {
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      throw StoreException.cannot("remove", file, e);
    }
  }

  /** The sorted names in a folder, without hidden ones; none if the folder is missing. */
  static List<String> names(Path folder) {
    List<String> names = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      entries.forEach(entry -> names.add("" + entry.getFileName()));
    } catch (NoSuchFileException e) {
      return List.of();
    } catch (IOException e) {
      throw StoreException.cannot("read", folder, e);
    }
    names.removeIf(name -> name.startsWith("."));
    Collections.sort(names);
    return names;
  }

  /** Where a puzzle's file lies under a folder: {@code 2020/07.txt}. */
  static Path fileOf(Path folder, PuzzleId puzzle, String suffix) {
    return folder.resolve(puzzle.year() + (puzzle.day() < 10 ? "/0" : "/") + puzzle.day() + suffix);
  }
}
