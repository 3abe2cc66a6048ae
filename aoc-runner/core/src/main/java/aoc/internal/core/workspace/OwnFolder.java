package aoc.internal.core.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A workspace's {@code .aoc}, which holds what can be made again, and which Git ignores. */
public final class OwnFolder {
  private OwnFolder() {}

  /** Makes a folder in it, such as {@code .aoc/classes}. */
  public static Path make(Path workspace, String name) throws IOException {
    Path folder = Files.createDirectories(workspace.resolve(".aoc").resolve(name));
    Path ignore = folder.resolveSibling(".gitignore");
    if (!Files.exists(ignore)) {
      Files.writeString(ignore, "*\n");
    }
    return folder;
  }
}
