package aoc.internal.mosaic;

import aoc.api.Context;
import aoc.api.Format;
import aoc.internal.kit.Json;
import aoc.internal.kit.Times;
import aoc.internal.mosaic.analysis.Search;
import aoc.internal.mosaic.picture.Figure;
import aoc.internal.mosaic.rules.Design;
import aoc.internal.mosaic.rules.Grids;
import aoc.mosaic.api.Move;
import aoc.mosaic.api.Outcome.Status;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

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
    if (context.format() == Format.JSON) {
      results.add(json(search));
      return;
    }
    if (search.solved()) {
      print(search.outcome().moves());
      times.add(search.nanos());
    }
    if (!search.solved() || context.format() == Format.TEXT) {
      context.err().println(verdict(search) + " (" + effort(search) + ")");
    }
    if (search.outcome().status() == Status.UNKNOWN && engine.equals("local")) {
      context.err().println("If the rules may have few grids or none, try --engine sat.");
    }
  }

  void attemptSaved(Path file) {
    if (context.format() == Format.JSON) {
      results.get(results.size() - 1).put("attempt", file.toString());
    } else {
      context.err().println("The moves are saved in " + file);
    }
  }

  void finish() {
    if (context.format() == Format.JSON) {
      context.out().println(Json.object().put("results", results));
    } else if (context.format() == Format.TEXT && times.size() > 1) {
      times.sort(Comparator.naturalOrder());
      double median = (times.get(times.size() / 2) + times.get((times.size() - 1) / 2)) / 2.0;
      String slowest = Times.format((double) times.get(times.size() - 1));
      context
          .err()
          .println(
              times.size() + " grids: median " + Times.format(median) + ", slowest " + slowest);
    }
    context.out().flush();
    context.err().flush();
  }

  private void print(List<Move> grid) {
    if (!times.isEmpty()) {
      context.out().println();
    }
    Figure.of(design, grid)
        .print(context.out(), context.format() == Format.TEXT && context.colour());
    context.out().flush();
  }

  private String verdict(Search search) {
    return switch (search.outcome().status()) {
      case SOLVED -> "solved and checked";
      case IMPOSSIBLE ->
          "impossible: no grid satisfies these rules"
              + (keptMoves == 0 ? "" : " after those " + Words.count(keptMoves, "moves"));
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
    search.outcome().work().forEach((unit, amount) -> effort.add(Words.count(amount, unit)));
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
