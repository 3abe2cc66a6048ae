package aoc.internal.cli.start;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.internal.core.host.Terminal;
import aoc.internal.kit.Platform;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jline.terminal.TerminalBuilder;

/** The keys that the user presses: each at once from a terminal, and one to a line from a pipe. */
final class Keys implements AutoCloseable {
  static final char QUIT = 'q';

  /** Ctrl-D. */
  private static final int END_OF_TEXT = 4;

  private final BlockingQueue<Character> pressed = new LinkedBlockingQueue<>();
  private final Optional<org.jline.terminal.Terminal> raw;
  private final Terminal terminal;

  Keys(Terminal terminal) {
    this.terminal = terminal;
    this.raw = terminal.typed() ? enterRawMode() : Optional.empty();
    Thread reader = new Thread(this::read, "keys");
    reader.setDaemon(true);
    reader.start();
  }

  /** The next key, which stays to be taken. The end of the input is {@link #QUIT}. */
  Optional<Character> peek() {
    return Optional.ofNullable(pressed.peek());
  }

  /** Waits for a key. */
  char take() {
    try {
      return pressed.take();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return QUIT;
    }
  }

  /**
   * Drops what a person has typed ahead, and says whether they asked to quit. A pipe's keys keep
   * their turn.
   */
  boolean wantsToQuit() {
    List<Character> keys = new ArrayList<>();
    if (terminal.typed()) {
      pressed.drainTo(keys);
    }
    return keys.contains(QUIT);
  }

  boolean confirm(String question) {
    boolean quits = wantsToQuit();
    terminal.err().print(question + " [y/N] ");
    terminal.err().flush();
    char reply = quits ? QUIT : take();
    terminal.note(reply == 'y' ? "yes" : "no");
    if (reply == QUIT) {
      pressed.add(QUIT);
    }
    return reply == 'y';
  }

  @Override
  public void close() throws IOException {
    if (raw.isPresent()) {
      raw.get().close();
    }
  }

  /**
   * Makes the terminal hand over each key at once, unseen; empty if it cannot. JLine puts it back
   * as it was, even after Ctrl-C.
   */
  private static Optional<org.jline.terminal.Terminal> enterRawMode() {
    try {
      var console =
          TerminalBuilder.builder()
              .type("ansi") // Nothing is drawn, but a dumb type would have no raw mode.
              .jni(Platform.isWindows()) // On Linux it puts the line's speed back as 0.
              .dumb(false)
              .nativeSignals(false)
              .build();
      console.enterRawMode();
      return Optional.of(console);
    } catch (IOException | IllegalStateException e) {
      return Optional.empty();
    }
  }

  private void read() {
    try {
      if (raw.isPresent()) {
        Reader in = raw.get().reader();
        for (int key = in.read(); key >= 0 && key != END_OF_TEXT; key = in.read()) {
          pressed.add(Character.toLowerCase((char) key));
        }
      } else {
        BufferedReader in = new BufferedReader(new InputStreamReader(terminal.in(), UTF_8));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
          pressed.add(line.isBlank() ? ' ' : Character.toLowerCase(line.strip().charAt(0)));
        }
      }
    } catch (IOException e) {
      // The same as its end.
    }
    pressed.add(QUIT);
  }
}
