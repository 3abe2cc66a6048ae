package aoc.internal.bench;

import static java.util.Objects.requireNonNull;

import aoc.internal.core.verdict.Trial;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import aoc.internal.kit.Table;
import aoc.internal.kit.Times;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The timings, with the engines of each part ranked from the fastest. */
public record BenchReport(List<Timing> timings, Optional<SavedRun> earlier) {
  public Report report() {
    List<Timing> ranked =
        timings.stream()
            .sorted(
                Comparator.comparing((Timing timing) -> timing.subject().trial().puzzle())
                    .thenComparing(timing -> timing.subject().trial().part())
                    .thenComparingDouble(Timing::micros))
            .toList();
    return Report.text(out -> printTable(ranked, out))
        .plain(
            out ->
                ranked.forEach(
                    timing -> out.println(Timing.rounded(timing.micros()).toPlainString())))
        .json(() -> Json.object().put("results", ranked.stream().map(this::json).toList()));
  }

  private Json json(Timing timing) {
    Json json = timing.toJson();
    earlier.ifPresent(run -> json.put("earlierMicros", run.micros(timing).orElse(null)));
    return json;
  }

  private void printTable(List<Timing> ranked, PrintWriter out) {
    Map<String, Double> fastest = new HashMap<>();
    ranked.forEach(
        timing -> fastest.putIfAbsent(timing.subject().trial().toString(), timing.micros()));
    boolean rivals = fastest.size() < ranked.size();
    boolean manyYears =
        ranked.stream().map(timing -> timing.subject().trial().puzzle().year()).distinct().count()
            > 1;
    Table table =
        new Table()
            .alignRight(0, 1, 4, 5, 6, 7)
            .row(
                "day",
                "part",
                "input",
                "engine",
                "time",
                "+/-",
                "allocates",
                rivals ? "relative" : "",
                earlier.isPresent() ? "change" : "");
    for (Timing timing : ranked) {
      Trial trial = timing.subject().trial();
      table.row(
          manyYears ? trial.puzzle().year() + "/" + trial.puzzle().day() : trial.puzzle().day(),
          timing.subject().whole() ? "both" : trial.part().number(),
          trial.label(),
          timing.subject().engine(),
          Times.format(timing.micros() * 1e3),
          Times.format(timing.errorMicros() * 1e3),
          size(timing.bytes()),
          rivals
              ? String.format(
                  Locale.ROOT,
                  "%.1fx",
                  timing.micros() / requireNonNull(fastest.get(trial.toString())))
              : "",
          earlier.map(run -> run.change(timing)).orElse(""));
    }
    if (!ranked.isEmpty()) {
      table.print(out);
    }
    if (!rivals && ranked.size() > 1) {
      out.println("total " + Times.format(ranked.stream().mapToDouble(Timing::micros).sum() * 1e3));
    }
  }

  private static String size(long bytes) {
    return bytes < 10_000
        ? bytes + " B"
        : bytes < 10_000_000 ? (bytes >> 10) + " KiB" : (bytes >> 20) + " MiB";
  }
}
