package aoc.internal.cli.report;

import aoc.api.Format;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.verdict.Verdict;
import java.util.List;

/** Shows the verdicts of a run, some as they come and the rest at the end. */
public interface RunReport {
  /** How the text format lays the results out. */
  enum Layout {
    /** Each part as soon as it is done. */
    DAY,
    /** A table with times and a total. */
    YEAR,
    /** Engines against inputs. */
    MATRIX,
    /** A line for each year, and details only for what failed. */
    CALENDAR
  }

  static RunReport of(Format format, Layout layout, Terminal terminal) {
    return switch (format) {
      case PLAIN -> new PlainReport(terminal);
      case JSON -> new JsonReport(terminal);
      case TEXT ->
          switch (layout) {
            case DAY -> new DayReport(terminal);
            case YEAR -> new YearReport(terminal);
            case MATRIX -> new MatrixReport(terminal);
            case CALENDAR -> new CalendarReport(terminal);
          };
    };
  }

  default void add(Verdict verdict) {}

  default void finish(List<Verdict> verdicts) {}
}
