package aoc.internal.programs;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.internal.core.catalog.ProgramException;
import aoc.internal.kit.Child;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Runs a process to its end. Its output goes to files, so that neither a full pipe nor a grandchild
 * that keeps one open can hold it up.
 */
final class Capture {
  private static final int MOST_MEBIBYTES = 64;
  private static final int MOST_BYTES = MOST_MEBIBYTES << 20;
  private static final long POLL_MILLIS = 100;
  private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;?]*[A-Za-z]");

  /** In lines: enough for two answers in the tallest letter art. */
  private static final int ENDING = 24;

  private Capture() {}

  /**
   * Runs it, and passes its lines to {@code echo} as they come, except for the {@link #ending} of
   * its stdout, where the answers are.
   */
  static Printed run(ProcessBuilder builder, Path logFolder, Duration limit, Consumer<String> echo)
      throws IOException {
    Log out = new Log(logFolder.resolve(".stdout").toFile(), ENDING, echo);
    Log err = new Log(logFolder.resolve(".stderr").toFile(), 0, echo);
    Path running = logFolder.resolve(Janitor.RUNNING);
    String failure;
    try (Child child = start(builder.redirectOutput(out.file).redirectError(err.file))) {
      Files.writeString(running, child.process().pid() + "\n");
      child.process().getOutputStream().close();
      failure = await(child.process(), limit, out, err);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ProgramException("interrupted");
    } finally {
      Files.deleteIfExists(running);
    }
    return new Printed(out.read(true), err.read(true), failure);
  }

  static List<String> ending(List<String> lines) {
    return lines.subList(Math.max(0, lines.size() - ENDING), lines.size());
  }

  private static Child start(ProcessBuilder builder) {
    try {
      return new Child(builder);
    } catch (IOException e) {
      throw cannotStart(builder.command().get(0));
    }
  }

  static ProgramException cannotStart(String program) {
    return new ProgramException("cannot start " + program + ": is it installed, and on the PATH?");
  }

  private static String await(Process process, Duration limit, Log out, Log err)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
      if (limit.compareTo(Duration.ofNanos(System.nanoTime() - start)) < 0) {
        return Printed.TIMED_OUT;
      }
      if (out.file.length() + err.file.length() > MOST_BYTES) {
        return "printed more than " + MOST_MEBIBYTES + " MiB";
      }
      out.read(false);
      err.read(false);
    }
    return process.exitValue() == 0 ? "" : "exited with code " + process.exitValue();
  }

  /** The lines of a file that is still being written. */
  private static final class Log {
    private final File file;
    private final int heldBack;
    private final Consumer<String> echo;
    private final List<String> lines = new ArrayList<>();
    private int bytesRead;
    private int echoed;

    Log(File file, int heldBack, Consumer<String> echo) {
      this.file = file;
      this.heldBack = heldBack;
      this.echo = echo;
    }

    List<String> read(boolean isComplete) throws IOException {
      if (isComplete) { // From the start, since a shell's "> /dev/stdout" empties the file.
        lines.clear();
        bytesRead = 0;
      }
      try (InputStream in = Files.newInputStream(file.toPath())) {
        in.skipNBytes(Math.min(bytesRead, file.length()));
        byte[] bytes = in.readNBytes(MOST_BYTES - bytesRead);
        int end = bytes.length;
        while (!isComplete && end > 0 && bytes[end - 1] != '\n') {
          end--;
        }
        bytesRead += end;
        COLOUR.matcher(new String(bytes, 0, end, UTF_8)).replaceAll("").lines().forEach(lines::add);
      }
      while (echoed < lines.size() - heldBack) {
        echo.accept(lines.get(echoed++));
      }
      return lines;
    }
  }
}
