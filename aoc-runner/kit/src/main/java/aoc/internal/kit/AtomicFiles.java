package aoc.internal.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Writes after which a file holds the old content or the new, even if the process is killed. */
public final class AtomicFiles {
  private AtomicFiles() {}

  /** Replaces a file with UTF-8 text, making its folder if need be. */
  public static void write(Path file, String text) throws IOException {
    write(file, text.getBytes(UTF_8));
  }

  /** Replaces a file, making its folder if need be. A failure's message names the file. */
  public static void write(Path file, byte[] bytes) throws IOException {
    replace(file, bytes, false);
  }

  /** Like {@link #write(Path, String)}, but only the owner can ever read the content. */
  public static void writePrivate(Path file, String text) throws IOException {
    replace(file, text.getBytes(UTF_8), true);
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
      Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
      Path folder = requireNonNull(target.getParent());
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      Path draft = createDraft(folder, secret);
      try {
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
          Channels.newOutputStream(channel).write(bytes);
          channel.force(true);
        }
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw new IOException("cannot write " + file + ": " + UserFiles.reason(e), e);
    }
  }

  private static Path createDraft(Path folder, boolean secret) throws IOException {
    if (secret) {
      return Files.createTempFile(folder, ".", ".tmp"); // Made for the owner alone.
    }
    return Files.createFile(
        folder.resolve("." + ProcessHandle.current().pid() + "-" + System.nanoTime() + ".tmp"));
  }
}
