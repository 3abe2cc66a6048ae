package aoc.internal.core.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.internal.core.catalog.ProgramException;
import aoc.internal.kit.Child;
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
final class Capture {
  private static final int MOST_MEBIBYTES = 64;
  private static final long POLL_MILLIS = 100;
  private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;?]*[A-Za-z]");

  private Capture() {}

  static Printed run(ProcessBuilder builder, Path logFolder, Duration limit) throws IOException {
    File out = logFolder.resolve(".stdout").toFile();
    File err = logFolder.resolve(".stderr").toFile();
    Python.adapt(builder);
    try (Child child = start(builder.redirectOutput(out).redirectError(err))) {
      child.process().getOutputStream().close();
      String failure = await(child.process(), limit, () -> out.length() + err.length());
      return new Printed(lines(out), lines(err), failure);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ProgramException("interrupted");
    }
  }

  private static Child start(ProcessBuilder builder) {
    try {
      return new Child(builder);
    } catch (IOException e) {
      throw new ProgramException(
          "cannot start " + builder.command().get(0) + ": is it installed, and on the PATH?");
    }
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
