package aoc.internal.mosaic;

import aoc.api.Context;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import aoc.internal.kit.Times;
import aoc.internal.kit.Words;
import aoc.internal.mosaic.analysis.Search;
import aoc.internal.mosaic.picture.Figure;
import aoc.internal.mosaic.rules.Design;
import aoc.internal.mosaic.rules.Grids;
import aoc.internal.mosaic.rules.Palette;
import aoc.mosaic.api.Outcome.Status;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints each search as it ends. Only solutions go to the results; the rest are notes. */
final class SolveReport {
  private final Context context;
  private final Design design;
  private final String engine;
  private final int keptMoves;
  private final List<Json> results = new ArrayList<>();
  private final List<Long> times = new ArrayList<>();

  SolveReport(Context context, Design design, String engine, int keptMoves) {
    this.context = context;
    this.design = design;
    this.engine = engine;
    this.keptMoves = keptMoves;
  }

  void add(Search search) {
    Report.text(
            out ->
                print(
                    out,
                    search,
                    figure -> {
                      figure.print(context);
                      out.flush();
                      if (times.isEmpty() && !context.colour()) {
                        context.err().println("Each digit is the colour of a cell: " + key());
                      }
                      explain(search);
                    }))
        .plain(out -> print(out, search, figure -> figure.printSymbols(out)))
        .print(context);
    results.add(json(search));
    if (search.solved()) {
      times.add(search.nanos());
    }
  }

  void attemptSaved(Path file) {
    results.get(results.size() - 1).put("attempt", file.toString());
    Report.text(out -> context.err().println("The moves are saved in " + file)).print(context);
  }

  void finish() {
    Report.text(out -> summarise())
        .plain(out -> {})
        .json(() -> Json.object().put("results", results))
        .print(context);
    context.err().flush();
  }

  /** Draws the grid that a search found, or says why there is none. */
  private void print(PrintWriter out, Search search, Consumer<Figure> draw) {
    if (!search.solved()) {
      explain(search);
      return;
    }
    if (!times.isEmpty()) {
      out.println();
    }
    draw.accept(Figure.of(design, search.outcome().moves()));
  }

  private void explain(Search search) {
    context.err().println(verdict(search) + " (" + effort(search) + ")");
    if (search.outcome().status() == Status.UNKNOWN && engine.equals("local")) {
      context.err().println("If the rules may have few grids or none, try --engine sat.");
    }
  }

  private String key() {
    return IntStream.range(0, design.rules().colours())
        .mapToObj(colour -> Palette.DIGITS.charAt(colour) + " is " + design.colourName(colour))
        .collect(Collectors.joining(", "));
  }

  private void summarise() {
    long[] times = this.times.stream().mapToLong(Long::longValue).sorted().toArray();
    if (times.length > 1) {
      String median = Times.format((times[times.length / 2] + times[(times.length - 1) / 2]) / 2.0);
      String slowest = Times.format((double) times[times.length - 1]);
      context.err().println(times.length + " grids: median " + median + ", slowest " + slowest);
    }
  }

  private String verdict(Search search) {
    return switch (search.outcome().status()) {
      case SOLVED -> "solved and checked";
      case IMPOSSIBLE ->
          "impossible: no grid satisfies these rules"
              + (keptMoves == 0 ? "" : " after those " + Words.groupedCount(keptMoves, "moves"));
      case UNKNOWN ->
          "unknown: the search was cut short; its best attempt fills "
              + search.outcome().moves().size()
              + " of "
              + design.rules().cells()
              + " cells";
    };
  }

  private String effort(Search search) {
    StringJoiner effort = new StringJoiner(", ");
    effort.add(engine).add("seed " + search.seed()).add(Times.format((double) search.nanos()));
    search.outcome().work().forEach((unit, amount) -> effort.add(Words.groupedCount(amount, unit)));
    return effort.toString();
  }

  private Json json(Search search) {
    Status status = search.outcome().status();
    List<String> rows = Grids.rows(design.rules(), search.outcome().moves());
    return Json.object()
        .put("status", status.name().toLowerCase(Locale.ROOT))
        .put("engine", engine)
        .put("seed", search.seed())
        .put("millis", search.nanos() / 1e6)
        .put("work", search.outcome().work())
        .put("grid", status == Status.SOLVED ? rows : null)
        .put("best", status == Status.UNKNOWN ? rows : null)
        .put("attempt", null);
  }
}
