package aoc.internal.core.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.api.Progress;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.Map;

/**
 * The process's streams.
 *
 * @param colour whether results may be coloured
 * @param live whether notes go to a terminal, where a line can be redrawn
 * @param typed whether standard input is a terminal
 */
public record Terminal(
    InputStream in, PrintWriter out, PrintWriter err, boolean colour, boolean live, boolean typed) {
  /**
   * Takes over the real streams. From now on {@code System.out} leads to standard error, so that
   * nothing a solver prints lands among the results. The launcher says which streams are terminals,
   * since Java cannot tell them apart.
   */
  public static Terminal claim(Map<String, String> environment) {
    String terminals =
        "dumb".equals(environment.get("TERM")) ? "" : System.getProperty("aoc.terminals", "");
    PrintStream stderr = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    System.setErr(stderr);
    System.setOut(stderr);
    return new Terminal(
        System.in,
        new PrintWriter(new FileOutputStream(FileDescriptor.out), true, UTF_8),
        new PrintWriter(stderr, true, UTF_8),
        terminals.contains("out") && environment.getOrDefault("NO_COLOR", "").isEmpty(),
        terminals.contains("err"),
        System.getProperty("aoc.terminals", "").contains("in"));
  }

  /** Prints a note, over any progress line. */
  public void note(String text) {
    clearProgress();
    err.println(text);
  }

  /** Prints a warning. */
  public void warn(Object warning) {
    note("aoc: warning: " + warning);
  }

  /** Blanks the progress line, so that other text can take its place. */
  public void clearProgress() {
    if (live) {
      err.print("\r\033[K");
      err.flush();
    }
  }

  public Progress progress(String task) {
    return live ? ProgressLine.start(task, this) : Progress.NONE;
  }

  /** Text in an ANSI style such as "31", if colour is on. */
  public String styled(String style, String text) {
    return colour ? "\033[" + style + "m" + text + "\033[0m" : text;
  }
}
