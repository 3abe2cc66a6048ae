package aoc.internal.core.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.internal.core.catalog.ProgramException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.regex.Pattern;

/**
 * Runs a process to its end. Its output goes to files, so that neither a full pipe nor a grandchild
 * that keeps one open can hold it up.
 */
final class Child {
  private static final int MOST_MEBIBYTES = 64;
  private static final long POLL_MILLIS = 100;
  private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;?]*[A-Za-z]");

  private Child() {}

  static Printed run(ProcessBuilder builder, Path logFolder, Duration limit) throws IOException {
    File out = logFolder.resolve(".stdout").toFile();
    File err = logFolder.resolve(".stderr").toFile();
    Python.adapt(builder);
    Process process;
    try {
      process = builder.redirectOutput(out).redirectError(err).start();
    } catch (IOException e) {
      throw new ProgramException(
          "cannot start " + builder.command().get(0) + ": is it installed, and on the PATH?");
    }
    String failure;
    try {
      process.getOutputStream().close();
      failure = await(process, limit, () -> out.length() + err.length());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ProgramException("interrupted");
    } finally {
      if (process.isAlive()) {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
      }
    }
    return new Printed(lines(out), lines(err), failure);
  }

  private static String await(Process process, Duration limit, LongSupplier bytesPrinted)
      throws InterruptedException {
    long start = System.nanoTime();
    while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
      if (limit.compareTo(Duration.ofNanos(System.nanoTime() - start)) < 0) {
        return Printed.TIMED_OUT;
      }
      if (bytesPrinted.getAsLong() > MOST_MEBIBYTES << 20) {
        return "printed more than " + MOST_MEBIBYTES + " MiB";
      }
    }
    return process.exitValue() == 0 ? "" : "exited with code " + process.exitValue();
  }

  private static List<String> lines(File file) throws IOException {
    try (InputStream in = Files.newInputStream(file.toPath())) {
      String text = new String(in.readNBytes(MOST_MEBIBYTES << 20), UTF_8);
      return COLOUR.matcher(text).replaceAll("").lines().toList();
    }
  }
}
