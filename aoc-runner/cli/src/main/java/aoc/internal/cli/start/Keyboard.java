package aoc.internal.cli.start;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.internal.core.host.Terminal;
import aoc.internal.kit.Platform;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.Optional;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.NonBlockingReader;
import org.jspecify.annotations.Nullable;

/**
 * Reads what the player types: each key at once from a terminal, and one to a line from a pipe. It
 * goes to the open question if there is one, and otherwise to the listener. Nothing is kept for
 * later, so a key cannot act on something that the player has not seen.
 */
public final class Keyboard implements AutoCloseable {
  /** Hears the keys that answer no question. */
  interface Listener {
    /** Must not block, since no key is read meanwhile. */
    void press(char letter);

    /** Blocks until the work in hand is done, or asks a question. Only a pipe's lines wait. */
    void awaitTurn();
  }

  /** Ctrl-D. */
  private static final int END_OF_TEXT = 4;

  /** An Escape that nothing follows this soon is the key itself. */
  private static final int SEQUENCE_MILLIS = 50;

  private final Optional<org.jline.terminal.Terminal> raw;
  private final Terminal terminal;
  private @Nullable Question question;

  Keyboard(Terminal terminal) {
    this.terminal = terminal;
    this.raw = terminal.typed() ? enterRawMode() : Optional.empty();
  }

  /** Reads until the input ends. */
  void listen(Listener listener) {
    try {
      if (raw.isPresent()) {
        readKeys(raw.get().reader(), listener);
      } else {
        readLines(listener);
      }
    } catch (IOException e) {
      // The same as its end.
    }
  }

  synchronized boolean isAsking() {
    return question != null && question.isOpen();
  }

  boolean confirm(String text) {
    boolean yes = ask(Question.Kind.KEY, text + " [y/N] ").equals(Optional.of("y"));
    terminal.note(yes ? "yes" : "no");
    return yes;
  }

  /** Asks, and waits for the reply; empty if the player presses Escape. */
  Optional<String> ask(Question.Kind kind, String text) {
    Question asked =
        new Question(
            kind, raw.isPresent() ? terminal.rawErr() : new PrintWriter(Writer.nullWriter()));
    synchronized (this) {
      terminal.err().print(text);
      terminal.err().flush();
      question = asked;
    }
    return asked.reply();
  }

  @Override
  public void close() throws IOException {
    if (isAsking()) {
      terminal.note("");
    }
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

  private void readKeys(NonBlockingReader in, Listener listener) throws IOException {
    for (int last = 0, key; (key = in.read()) >= 0 && key != END_OF_TEXT; last = key) {
      if (key == Question.ESCAPE && in.peek(SEQUENCE_MILLIS) >= 0) {
        skipSequence(in);
      } else if (key != '\n' || last != '\r') {
        char typed = key == '\r' ? '\n' : (char) key;
        if (!answers("" + typed)) {
          listener.press(Character.toLowerCase(typed));
        }
      }
    }
  }

  /** An arrow or a function key ends in a letter: F4 sends Escape, O and S. */
  private static void skipSequence(NonBlockingReader in) throws IOException {
    int next = in.read();
    if (next == '[' || next == 'O') {
      do {
        next = in.read(SEQUENCE_MILLIS);
      } while (next >= 0 && next < '@');
    }
  }

  private void readLines(Listener listener) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(terminal.in(), UTF_8));
    while (true) {
      String line = in.readLine();
      if (!terminal.typed()) {
        listener.awaitTurn();
      }
      if (line == null) {
        return;
      }
      if (!answers(line + "\n") && !line.isBlank()) {
        listener.press(Character.toLowerCase(line.strip().charAt(0)));
      }
    }
  }

  /** Types into the open question, if there is one. Quitting is no answer to a yes or no. */
  private synchronized boolean answers(String typed) {
    Question open = question;
    if (open == null || !open.isOpen()) {
      return false;
    }
    String reply = open.kind == Question.Kind.KEY ? (typed.strip() + " ").substring(0, 1) : typed;
    if (open.kind == Question.Kind.KEY && reply.equalsIgnoreCase("" + Key.QUIT.letter)) {
      return false;
    }
    reply.chars().forEach(next -> open.type((char) next));
    return true;
  }
}
