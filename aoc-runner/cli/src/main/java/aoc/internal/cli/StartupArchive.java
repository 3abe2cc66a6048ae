package aoc.internal.cli;

import static java.util.Objects.requireNonNull;

import aoc.internal.core.host.Terminal;
import aoc.internal.core.worker.JvmOptions;
import aoc.internal.kit.AtomicFiles;
import aoc.internal.kit.Child;
import aoc.internal.kit.Installation;
import aoc.internal.store.FileTrees;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Makes the class-data archive: the classes that {@link Training} loads, in a form that a JVM maps
 * at once, which halves start-up. Both launchers run this once for each build and JDK, with the JVM
 * options that the archive will be used with.
 */
public final class StartupArchive {
  private StartupArchive() {}

  /** Writes the file in the first argument if it can. Without it aoc runs too, only slower. */
  public static void main(String[] args) throws InterruptedException {
    Path archive = Path.of(args[0]).toAbsolutePath();
    try {
      Path cache = Files.createDirectories(requireNonNull(archive.getParent()));
      Path scratch = Files.createTempDirectory(cache, "new.");
      try {
        if (Terminal.isScreen("err")) {
          System.err.println("aoc: preparing for fast start-up, once...");
        }
        // The launchers' key vouches for the archive, and must not outlive it if we are stopped.
        Files.deleteIfExists(cache.resolve("key"));
        Files.deleteIfExists(archive);
        AtomicFiles.move(make(scratch), archive);
      } finally {
        FileTrees.delete(scratch);
      }
    } catch (IOException e) {
      // A failure would tell the launcher that this Java cannot run aoc at all.
    }
  }

  private static Path make(Path scratch) throws IOException, InterruptedException {
    Path classes = scratch.resolve("classes");
    Path archive = scratch.resolve("classes.jsa");
    Path workspace = scratch.resolve("workspace");
    java(
        scratch,
        "-XX:TieredStopAtLevel=1", // No command runs long enough to gain from optimising.
        "-XX:DumpLoadedClassList=" + classes,
        Training.class.getName(),
        "" + workspace);
    Files.writeString(
        classes,
        "aoc/internal/cli/Main\naoc/internal/cli/common/ExitGuard\n",
        StandardOpenOption.APPEND);
    java(
        scratch,
        "-Xshare:dump",
        "-XX:SharedClassListFile=" + classes,
        "-XX:SharedArchiveFile=" + archive);
    archive.toFile().setWritable(true); // Windows would not delete it otherwise.
    // Java checks only an archive's header, so a power cut must not leave one that is half on disk.
    try (FileChannel file = FileChannel.open(archive, StandardOpenOption.WRITE)) {
      file.force(true);
    }
    // The launcher distrusts an archive that is newer than its key, which a rival may have written.
    archive.toFile().setLastModified(System.currentTimeMillis() - TimeUnit.HOURS.toMillis(1));
    return archive;
  }

  private static void java(Path scratch, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = JvmOptions.command();
    command.addAll(List.of(arguments));
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(Installation.folder().resolve("training").toFile());
    builder.environment().put("AOC_HOME", scratch.resolve("store").toString());
    if (!Child.succeeds(builder)) {
      throw new IOException("java " + arguments[0] + " failed");
    }
  }
}
