package aoc.internal.kit;

import aoc.api.Context;
import aoc.api.ExitStatus;
import aoc.api.Format;
import java.io.PrintWriter;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a command has to say, in each form that {@code --format} can ask for. Only the chosen form
 * is built. A command returns its report, and {@link Picocli} prints it:
 *
 * <pre>{@code
 * return Report.text(out -> out.println(count + " cubes are active"))
 *     .plain(out -> out.println(count))
 *     .json(() -> Json.object().put("active", count));
 * }</pre>
 */
public final class Report {
  private final Consumer<PrintWriter> text;
  private Consumer<PrintWriter> plain;
  private @Nullable Supplier<Json> json;
  private ExitStatus status = ExitStatus.OK;

  private Report(Consumer<PrintWriter> text) {
    this.text = text;
    this.plain = text;
  }

  /** Starts a report with its form for people. */
  public static Report text(Consumer<PrintWriter> text) {
    return new Report(text);
  }

  /** Sets the form for scripts, which is otherwise the same as the text. */
  public Report plain(Consumer<PrintWriter> plain) {
    this.plain = plain;
    return this;
  }

  /**
   * Sets the JSON document. A report without one prints nothing as JSON, which suits a result that
   * is shown early and appears again in the command's last report.
   */
  public Report json(Supplier<Json> json) {
    this.json = json;
    return this;
  }

  /** Sets how the command ends, which is otherwise {@link ExitStatus#OK}. */
  public Report status(ExitStatus status) {
    this.status = status;
    return this;
  }

  /** Prints the form that the user chose, and gives the exit status. */
  public ExitStatus print(Context context) {
    return print(context.format(), context.out());
  }

  /** The same, for a command that has no context. */
  public ExitStatus print(Format format, PrintWriter out) {
    if (format != Format.JSON) {
      (format == Format.TEXT ? text : plain).accept(out);
    } else if (json != null) {
      out.println(json.get());
    }
    out.flush();
    return status;
  }
}
