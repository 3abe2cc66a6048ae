package aoc.internal.cli.start;

import java.io.PrintWriter;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A question on screen, and the reply as far as it has been typed. */
final class Question {
  /** How a reply is typed. */
  enum Kind {
    /** One key, with no Enter: y, or for no, n, Enter or Escape. */
    YES_OR_NO,
    LINE,
    /** A line that is not shown. */
    SECRET,
    /** Lines, up to one that holds only {@link #LAST_LINE}. */
    TEXT
  }

  /** Not a full stop, a blank line or "end", all of which examples have. */
  static final String LAST_LINE = "EOF";

  static final char ESCAPE = '\033';

  /** Ctrl-D. */
  static final char END_OF_TEXT = '\004';

  private static final char DELETE = '\177';

  final Kind kind;
  private final PrintWriter echo;
  private final StringBuilder typed = new StringBuilder();
  private final CompletableFuture<Optional<String>> reply = new CompletableFuture<>();

  Question(Kind kind, PrintWriter echo) {
    this.kind = kind;
    this.echo = echo;
  }

  /** Whether some characters that arrived together are a reply, or a piece of one. */
  boolean takes(String characters) {
    return isOpen() && (kind != Kind.YES_OR_NO || characters.matches("[yYnN\n\033]"));
  }

  /** Takes the next character, where Enter is '\n'. */
  void type(char next) {
    int lineStart = typed.lastIndexOf("\n") + 1;
    if (kind == Kind.YES_OR_NO) {
      reply.complete(Optional.of("" + Character.toLowerCase(next)));
    } else if (next == END_OF_TEXT && kind == Kind.TEXT) {
      echo.println();
      reply.complete(Optional.of(typed.toString()));
    } else if (next == ESCAPE || next == END_OF_TEXT) {
      echo.println();
      cancel();
    } else if (next == '\n') {
      echo.println();
      endLine(lineStart);
    } else if (next == DELETE || next == '\b') {
      show(typed.length() > lineStart ? "\b \b" : "");
      typed.setLength(Math.max(lineStart, typed.length() - 1));
    } else if (next == '\t' || !Character.isISOControl(next)) {
      show("" + next);
      typed.append(next);
    }
  }

  void cancel() {
    reply.complete(Optional.empty());
  }

  boolean isOpen() {
    return !reply.isDone();
  }

  /** Waits for the reply; empty if it was cancelled. */
  Optional<String> reply() {
    return reply.join();
  }

  private void endLine(int lineStart) {
    if (kind != Kind.TEXT) {
      reply.complete(Optional.of(typed.toString().strip()));
    } else if (typed.substring(lineStart).equals(LAST_LINE)) {
      reply.complete(Optional.of(typed.substring(0, lineStart)));
    } else {
      typed.append('\n');
    }
  }

  private void show(String text) {
    echo.print(kind == Kind.SECRET ? "" : text);
    echo.flush();
  }
}
