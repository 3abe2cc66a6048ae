package aoc.internal.core.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.api.BadInputException;
import aoc.api.Progress;
import aoc.internal.core.catalog.Origin;
import aoc.internal.kit.Styles;
import java.io.ByteArrayOutputStream;
import java.io.Console;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * The process's streams. What goes to {@code out} and {@code err} is made safe for a terminal.
 *
 * @param colour whether results may be coloured
 * @param statusLine where progress shows, if notes go to a terminal
 * @param typed whether standard input is a terminal
 * @param rawOut standard output with nothing escaped
 * @param rawErr standard error with nothing escaped
 */
public record Terminal(
    InputStream in,
    PrintWriter out,
    PrintWriter err,
    boolean colour,
    Optional<StatusLine> statusLine,
    boolean typed,
    PrintWriter rawOut,
    PrintWriter rawErr) {

  /** Wraps the raw streams. */
  public Terminal(
      InputStream in,
      PrintWriter out,
      PrintWriter err,
      boolean colour,
      Optional<StatusLine> statusLine,
      boolean typed) {
    this(
        in,
        new EscapingWriter(out, Styles.MARK),
        new EscapingWriter(err, Styles.MARK),
        colour,
        statusLine,
        typed,
        out,
        err);
  }

  /**
   * The streams for a plugin's command, which writes real ANSI colours. Somebody else's command
   * owns its output, and may draw as it likes.
   */
  public Terminal forCommandOf(Origin origin) {
    return origin == Origin.BUNDLED
        ? new Terminal(
            in,
            colour ? new EscapingWriter(rawOut, '\033') : out,
            err,
            colour,
            statusLine,
            typed,
            rawOut,
            rawErr)
        : new Terminal(in, rawOut, rawErr, colour, statusLine, typed, rawOut, rawErr);
  }

  /**
   * Takes over the real streams. From now on {@code System.out} leads to standard error, so that
   * nothing a solver prints lands among the results.
   */
  public static Terminal claim(Map<String, String> environment) {
    boolean dumb = "dumb".equals(environment.get("TERM"));
    boolean ansiOut = !dumb && StandardStream.OUT.enableAnsi();
    boolean ansiErr = !dumb && StandardStream.ERR.enableAnsi();
    OutputStream out = StandardStream.OUT.open();
    OutputStream err = StandardStream.ERR.open();
    Optional<StatusLine> line = ansiErr ? Optional.of(new StatusLine(err)) : Optional.empty();
    if (line.isPresent()) {
      err = line.get().around(err);
      out = ansiOut ? line.get().around(out) : out;
    }
    PrintStream stderr = new PrintStream(err, true, UTF_8);
    System.setErr(stderr);
    System.setOut(stderr);
    return new Terminal(
        System.in,
        new PrintWriter(out, true, UTF_8),
        new PrintWriter(stderr, true, UTF_8),
        ansiOut && environment.getOrDefault("NO_COLOR", "").isEmpty(),
        line,
        StandardStream.IN.isTerminal());
  }

  /** Whether "in", "out" or "err" is a terminal. */
  public static boolean isScreen(String stream) {
    return StandardStream.valueOf(stream.toUpperCase(Locale.ROOT)).isTerminal();
  }

  public void note(String text) {
    err.println(text);
  }

  /** Asks, and reads one line and no more; empty if the input has ended. */
  public Optional<String> ask(String question) {
    err.print(question);
    err.flush();
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    try {
      for (int next; (next = in.read()) != '\n'; line.write(next)) {
        if (next < 0) {
          note("");
          return Optional.of(line.toString(UTF_8).strip()).filter(text -> !text.isEmpty());
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Optional.of(line.toString(UTF_8).strip());
  }

  /** Whether the user says yes; empty if nobody answers. */
  public Optional<Boolean> confirm(String question) {
    return ask(question + " [y/N] ").map(reply -> reply.matches("(?i)y|yes"));
  }

  /** Reads a line from the keyboard without showing it. */
  // Console is null when there is no terminal on Java 17. On later versions, callers ask typed().
  @SuppressWarnings("SystemConsoleNull")
  public String askSecret(String question) {
    Console console = System.console();
    if (console == null) {
      throw new BadInputException(
          "cannot hide what you type while output is redirected; pipe it in instead");
    }
    char[] secret = console.readPassword("%s", question);
    return secret == null ? "" : new String(secret);
  }

  public void warn(Object warning) {
    note("aoc: warning: " + warning);
  }

  public Progress progress(String task) {
    return progress(task, /* showsClock= */ true);
  }

  private Progress progress(String task, boolean showsClock) {
    return statusLine.map(line -> ProgressLine.start(task, showsClock, line)).orElse(Progress.NONE);
  }

  /** Progress whose status is the time left, so that the time gone by is not shown. */
  public Progress countdown(String task) {
    return progress(task, /* showsClock= */ false);
  }

  /** The same streams, for work in the background. */
  public Terminal withoutProgress() {
    return new Terminal(in, out, err, colour, Optional.empty(), typed, rawOut, rawErr);
  }

  /** Text in an ANSI style such as "31", if colour is on. */
  public String styled(String style, String text) {
    return colour ? Styles.paint(style, text) : text;
  }
}
