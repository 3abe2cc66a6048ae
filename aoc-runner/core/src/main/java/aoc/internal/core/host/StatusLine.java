package aoc.internal.core.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.internal.kit.Styles;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;

/**
 * A terminal's last line, which progress may borrow. Ordinary output goes through {@link #around},
 * which takes the line back first, so the two never garble each other.
 */
public final class StatusLine {
  private final PrintStream screen;
  private boolean borrowed;
  private boolean midLine;

  StatusLine(OutputStream screen) {
    this.screen = new PrintStream(screen, true, UTF_8);
  }

  /** Shows a text, unless somebody's unfinished line is in the way. */
  synchronized void show(String text) {
    if (!midLine) {
      screen.print("\r" + EscapingWriter.escape(text, Styles.MARK).replace('\n', ' ') + "\033[K\r");
      screen.flush();
      borrowed = true;
    }
  }

  synchronized void clear() {
    if (borrowed) {
      screen.print("\r\033[K");
      screen.flush();
      borrowed = false;
    }
  }

  /** A stream that ends up on the same screen. */
  OutputStream around(OutputStream stream) {
    return new FilterOutputStream(stream) {
      @Override
      public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        synchronized (StatusLine.this) {
          clear();
          stream.write(bytes, offset, length);
          midLine = length == 0 ? midLine : bytes[offset + length - 1] != '\n';
        }
      }
    };
  }
}
