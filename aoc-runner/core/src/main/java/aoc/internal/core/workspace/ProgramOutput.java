package aoc.internal.core.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;

/**
 * The last lines that a program printed; earlier ones go to our stderr as they come. Reading ends
 * when the program does, and not when its stdout closes, since a child of its own may keep that
 * open.
 */
final class ProgramOutput {
  /** Enough for two answers in the tallest letter art. */
  private static final int LINES_KEPT = 24;

  private static final int LONGEST_LINE = 1 << 20;

  private final Deque<String> lines = new ArrayDeque<>();
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();

  private boolean afterReturn;

  private ProgramOutput() {}

  static Deque<String> lastLines(Process process) throws IOException, InterruptedException {
    ProgramOutput output = new ProgramOutput();
    try (InputStream stdout = process.getInputStream()) {
      for (boolean ended = false; ; ) {
        int ready = stdout.available();
        for (byte next : stdout.readNBytes(ready)) {
          output.accept(next);
        }
        if (ended) {
          break;
        }
        ended = ready == 0 ? process.waitFor(1, TimeUnit.MILLISECONDS) : !process.isAlive();
      }
    }
    output.accept((byte) '\n');
    return output.lines;
  }

  private void accept(byte next) {
    if (next != '\n' && next != '\r') {
      if (line.size() == LONGEST_LINE) {
        line.reset();
        line.writeBytes("(a line too long to keep) ".getBytes(UTF_8));
      }
      line.write(next);
    } else if (line.size() > 0 || (next == '\n' && !afterReturn)) {
      endLine();
    }
    afterReturn = next == '\r';
  }

  private void endLine() {
    String text = line.toString(UTF_8);
    line.reset();
    if (!text.isBlank() || (!lines.isEmpty() && !lines.getLast().isBlank())) {
      lines.addLast(text);
    }
    if (lines.size() > LINES_KEPT) {
      System.err.println(lines.removeFirst());
    }
  }
}
