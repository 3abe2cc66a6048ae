package aoc.internal.store;

import aoc.internal.kit.AtomicFiles;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Sorts a store's files from its litter: the drafts of killed writers, and links to nothing. */
final class Litter extends SimpleFileVisitor<Path> {
  private static final Set<String> OUR_FOLDERS = Set.of("profiles", "examples");

  final List<Path> files = new ArrayList<>();
  final List<Path> drafts = new ArrayList<>();
  final List<Path> brokenLinks = new ArrayList<>();
  private final Path home;

  private Litter(Path home) {
    this.home = home;
  }

  static Litter in(Path home) {
    Litter litter = new Litter(home);
    try {
      Files.walkFileTree(home, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, litter);
    } catch (IOException e) {
      throw StoreException.cannot("read", home, e);
    }
    return litter;
  }

  /** Deletes drafts. The caller holds the lock, so none of them belongs to a living writer. */
  void sweep() {
    for (Path draft : drafts) {
      draft.toFile().delete(); // One that cannot be deleted does no harm.
    }
  }

  @Override
  public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
    boolean ours =
        folder.equals(home)
            || (OUR_FOLDERS.contains(home.relativize(folder).getName(0).toString())
                && !("" + folder.getFileName()).startsWith("."));
    return ours ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
  }

  @Override
  public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
    if (attributes.isSymbolicLink()) { // Any link that leads somewhere has been followed.
      brokenLinks.add(file);
    } else if (AtomicFiles.isDraft(file)) {
      drafts.add(file);
    } else if (attributes.isRegularFile()) {
      files.add(file);
    }
    return FileVisitResult.CONTINUE;
  }

  /** Whoever needs that file will report it. */
  @Override
  public FileVisitResult visitFileFailed(Path file, IOException failure) {
    return FileVisitResult.CONTINUE;
  }
}
