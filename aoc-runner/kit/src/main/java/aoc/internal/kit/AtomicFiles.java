package aoc.internal.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.locks.LockSupport;

/** Writes after which a file holds the old content or the new, even if the process is killed. */
public final class AtomicFiles {
  private static final int MOVE_ATTEMPTS = 100;
  private static final long PAUSE_NANOS = 30_000_000;

  private AtomicFiles() {}

  /** Replaces a file with UTF-8 text, making its folder if need be. */
  public static void write(Path file, String text) throws IOException {
    write(file, text.getBytes(UTF_8));
  }

  /**
   * Replaces a file, making its folder if need be. It keeps its mode and owner, and a symbolic link
   * stays one. A failure's message names the file.
   */
  public static void write(Path file, byte[] bytes) throws IOException {
    replace(file, bytes, false);
  }

  /**
   * Rewrites a file of the user's. One that has a second name, a hard link, is written in place,
   * since a rename would leave the other name with the old content.
   */
  public static void edit(Path file, byte[] bytes) throws IOException {
    if (Platform.isWindows()
        || !Files.exists(file)
        || (int) Files.getAttribute(file, "unix:nlink") < 2) {
      write(file, bytes);
    } else {
      Files.write(file, bytes, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.SYNC);
    }
  }

  /** Like {@link #write(Path, String)}, but only the owner can ever read the content. */
  public static void writePrivate(Path file, String text) throws IOException {
    replace(file, text.getBytes(UTF_8), true);
  }

  /**
   * Renames in one step, replacing any file of that name. Windows refuses while either file is
   * open, be it in another aoc or in a virus scanner, so there this keeps trying for three seconds.
   */
  public static void move(Path from, Path to) throws IOException {
    for (int attempt = 1; ; attempt++) {
      try {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        return;
      } catch (FileSystemException e) {
        if (!Platform.isWindows() || e instanceof NoSuchFileException) {
          throw e;
        }
        if (attempt == MOVE_ATTEMPTS) {
          throw new IOException("another program has it open, or it is read-only", e);
        }
        LockSupport.parkNanos(PAUSE_NANOS);
      }
    }
  }

  /** Whether a file is named like the draft of a write, which stays if the writer is killed. */
  public static boolean isDraft(Path file) {
    String name = "" + file.getFileName();
    return name.endsWith(".tmp") && name.matches("\\.\\d+(--?\\d+)?\\.tmp");
  }

  private static void replace(Path file, byte[] bytes, boolean secret) throws IOException {
    try {
      if (Files.exists(file) && !Files.isRegularFile(file)) {
        Files.write(file, bytes); // A device or a pipe must not be renamed over.
        return;
      }
      Path target = behindLinks(file);
      Path folder = requireNonNull(target.getParent());
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      Path draft = createDraft(folder, secret);
      try {
        if (!secret && Files.exists(target)) {
          Files.copy(
              target,
              draft,
              StandardCopyOption.COPY_ATTRIBUTES,
              StandardCopyOption.REPLACE_EXISTING);
        }
        try (FileChannel channel =
            FileChannel.open(
                draft, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING)) {
          Channels.newOutputStream(channel).write(bytes);
          channel.force(true);
        }
        move(draft, target);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw new IOException("cannot write " + file + ": " + UserFiles.reason(e), e);
    }
  }

  /** The file that a path stands for, even if a link leads to one that does not exist yet. */
  private static Path behindLinks(Path file) throws IOException {
    try {
      return file.toRealPath();
    } catch (NoSuchFileException e) {
      return Files.isSymbolicLink(file)
          ? behindLinks(file.resolveSibling(Files.readSymbolicLink(file)))
          : file.toAbsolutePath();
    }
  }

  private static Path createDraft(Path folder, boolean secret) throws IOException {
    if (secret) {
      return OwnerOnly.createFile(folder, ".", ".tmp");
    }
    return Files.createFile(
        folder.resolve("." + ProcessHandle.current().pid() + "-" + System.nanoTime() + ".tmp"));
  }
}
