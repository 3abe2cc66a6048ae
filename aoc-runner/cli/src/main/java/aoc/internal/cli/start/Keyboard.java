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
import java.util.regex.Pattern;
import org.jline.terminal.Terminal.Signal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.NonBlockingReader;
import org.jline.utils.NonBlockingReaderImpl;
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

  /** Characters that follow each other this closely were pasted, or are one key's sequence. */
  private static final int BURST_MILLIS = 20;

  /** What an arrow or a function key sends. It may end in a letter: F4 is Escape, O and S. */
  private static final Pattern SEQUENCE = Pattern.compile("\\e([\\[O][ -?]*.?|.)");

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
        // The terminal's own reader rounds a wait up to 100 ms; one with a thread does not.
        readKeys(new NonBlockingReaderImpl("keyboard", raw.get().reader()), listener);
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

  /** Closes the open question, as Escape does. */
  synchronized void withdrawQuestion() {
    if (question != null) {
      question.cancel();
    }
  }

  boolean confirm(String text) {
    boolean yes = ask(Question.Kind.YES_OR_NO, text + " [y/N] ").equals(Optional.of("y"));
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
      // After Ctrl-Z, the shell hands the terminal back in its own mode.
      console.handle(Signal.CONT, resumed -> console.enterRawMode());
      return Optional.of(console);
    } catch (IOException | IllegalStateException e) {
      return Optional.empty();
    }
  }

  private void readKeys(NonBlockingReader in, Listener listener) throws IOException {
    for (String burst = readBurst(in); !burst.isEmpty(); burst = readBurst(in)) {
      String typed = SEQUENCE.matcher(burst).replaceAll("").replaceAll("\r\n?", "\n");
      if (answers(typed) || typed.isBlank()) {
        continue;
      }
      if (typed.charAt(0) == Question.END_OF_TEXT) {
        return;
      } else if (typed.strip().length() > 1) {
        terminal.note("Pasted text is not taken for keys. To add an example, press a first.");
      } else {
        listener.press(Character.toLowerCase(typed.strip().charAt(0)));
      }
    }
  }

  /** Waits for a character, and takes those that come with it; empty at the end of the input. */
  private static String readBurst(NonBlockingReader in) throws IOException {
    StringBuilder burst = new StringBuilder();
    int next = in.read();
    while (next >= 0) {
      burst.append((char) next);
      next = in.read(burst.charAt(0) == Question.ESCAPE ? SEQUENCE_MILLIS : BURST_MILLIS);
    }
    return burst.toString();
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
      String key = line.isBlank() ? "\n" : line.strip().substring(0, 1);
      if (!answers(isAskingForAKey() ? key : line + "\n")) {
        listener.press(Character.toLowerCase(key.charAt(0)));
      }
    }
  }

  private synchronized boolean isAskingForAKey() {
    return question != null && question.kind == Question.Kind.YES_OR_NO;
  }

  /** Types into the open question, if it takes that. What follows the reply's end is dropped. */
  private synchronized boolean answers(String typed) {
    Question open = question;
    if (open == null || !open.takes(typed)) {
      return false;
    }
    typed.chars().takeWhile(next -> open.isOpen()).forEach(next -> open.type((char) next));
    return true;
  }
}
