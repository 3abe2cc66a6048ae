package aoc.internal.cli.start;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.internal.core.host.Terminal;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** The keys that the user presses: each at once from a terminal, and one to a line from a pipe. */
final class Keys implements AutoCloseable {
  static final char QUIT = 'q';

  /** Ctrl-D. */
  private static final int END_OF_TEXT = 4;

  private final BlockingQueue<Character> pressed = new LinkedBlockingQueue<>();
  private final Optional<RawMode> raw;
  private final Terminal terminal;

  Keys(Terminal terminal) {
    this.terminal = terminal;
    this.raw = terminal.typed() ? RawMode.enter() : Optional.empty();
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
  public void close() {
    raw.ifPresent(RawMode::close);
  }

  private void read() {
    try {
      BufferedReader in = new BufferedReader(new InputStreamReader(terminal.in(), UTF_8));
      if (raw.isPresent()) {
        for (int key = in.read(); key >= 0 && key != END_OF_TEXT; key = in.read()) {
          pressed.add(Character.toLowerCase((char) key));
        }
      } else {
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
