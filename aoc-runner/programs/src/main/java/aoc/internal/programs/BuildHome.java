package aoc.internal.programs;

import static java.util.Objects.requireNonNull;

import aoc.internal.core.workspace.OwnFolder;
import aoc.internal.kit.Platform;
import aoc.internal.store.FileTrees;
import aoc.internal.store.Hashes;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;

/**
 * The folder that holds a workspace's builds. For programs in a sandbox it lies in the user's
 * cache, since even a new folder can harm a project: Cargo's {@code members = ["*"]} would take it
 * for a package, and fail.
 */
final class BuildHome {
  /** The file that says whose builds a folder in the cache holds. */
  private static final String OWNER = "workspace";

  private final Path workspace;
  private final boolean isInCache;
  private final Path folder;

  BuildHome(Path workspace, boolean isSandboxed) {
    this.workspace = workspace;
    isInCache = isSandboxed;
    folder =
        isSandboxed
            ? usersCache().resolve("programs").resolve(Hashes.of("" + workspace).substring(0, 12))
            : workspace.resolve(".aoc/programs");
  }

  Path folder() {
    return folder;
  }

  /** Makes the folder, and opens the file that is locked during a build. */
  FileChannel openLock() throws IOException {
    if (!isInCache) {
      OwnFolder.make(workspace, "programs");
    } else if (!Files.exists(folder.resolve(OWNER))) {
      Files.createDirectories(folder);
      discardOrphans();
      Files.writeString(folder.resolve(OWNER), "" + workspace);
    }
    return FileChannel.open(
        folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
  }

  /** Those of workspaces that were moved or deleted. */
  private void discardOrphans() throws IOException {
    try (DirectoryStream<Path> all = Files.newDirectoryStream(requireNonNull(folder.getParent()))) {
      for (Path other : all) {
        Path owner = other.resolve(OWNER);
        if (Files.exists(owner) && Files.notExists(Path.of(Files.readString(owner)))) {
          FileTrees.delete(other);
        }
      }
    }
  }

  /** The same as the launchers use. */
  private static Path usersCache() {
    Map<String, String> environment = System.getenv();
    String local = environment.get("LOCALAPPDATA");
    if (Platform.isWindows() && local != null) {
      return Path.of(local, "aoc-cache");
    }
    Path named = Path.of(environment.getOrDefault("XDG_CACHE_HOME", ""));
    return (named.isAbsolute() ? named : Platform.home(environment).resolve(".cache"))
        .resolve("aoc");
  }
}
