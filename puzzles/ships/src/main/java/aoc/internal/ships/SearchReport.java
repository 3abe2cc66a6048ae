package aoc.internal.ships;

import static java.util.stream.Collectors.joining;

import aoc.api.Context;
import aoc.api.ExitStatus;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import aoc.internal.kit.Times;
import aoc.internal.kit.Words;
import aoc.ships.api.Search;
import aoc.ships.api.Shape;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Prints patterns as they turn up, and the verdict at the end. */
final class SearchReport {
  private final Search search;
  private final int wanted;
  private final Context context;
  private final Set<Shape> identities = new HashSet<>();
  private final List<Specimen> ships = new ArrayList<>();
  private final List<Specimen> byProducts = new ArrayList<>();

  SearchReport(Search search, int wanted, Context context) {
    this.search = search;
    this.wanted = wanted;
    this.context = context;
  }

  synchronized void ship(Specimen ship) {
    if (ships.size() == wanted || !identities.add(ship.identity())) {
      return;
    }
    ships.add(ship);
    Report.text(out -> out.print(titled(ship, ship.shape())))
        .plain(out -> out.print(rle(ship.shape())))
        .print(context);
  }

  /** On standard error, so that results saved to a file open as the ship that was asked for. */
  synchronized void byProduct(Specimen other) {
    if (identities.add(other.identity())) {
      byProducts.add(other);
      Report.text(err -> err.print(titled("by-product: " + other, other.shape())))
          .print(context.format(), context.err());
    }
  }

  synchronized ExitStatus conclude(List<EngineRun> runs, Limits limits, CheckpointFile file) {
    List<Status> verdicts = runs.stream().map(EngineRun::status).distinct().toList();
    boolean disagree = verdicts.contains(Status.FOUND) && verdicts.contains(Status.NONE);
    Status status = verdicts.size() == 1 ? verdicts.get(0) : Status.UNKNOWN;
    Optional<String> stopped =
        runs.stream().anyMatch(EngineRun::cutShort)
            ? Optional.of(limits.reason())
            : Optional.empty();
    Optional<Shape> partial =
        runs.stream()
            .map(run -> run.ledger.longestPartial)
            .filter(shape -> status != Status.FOUND && shape.population() > 0)
            .max(Comparator.comparingInt(Shape::height));
    String message = disagree ? disagreement(runs) : message(status, runs, stopped);
    Consumer<PrintWriter> verdict =
        out -> {
          out.println((disagree ? "disagreement" : status) + ": " + message);
          runs.forEach(run -> out.println(effort(run)));
        };
    Report.text(
            out -> {
              partial.ifPresent(
                  shape -> out.print(titled("the longest partial, not a ship", shape)));
              verdict.accept(out);
            })
        .plain(out -> verdict.accept(context.err())) // The results are the ships alone.
        .json(
            () ->
                json(status, runs)
                    .put("message", message)
                    .put("disagreement", disagree)
                    .put("stopped", stopped.orElse(null))
                    .put("partial", partial.map(this::rle).orElse(null))
                    .put("checkpoint", file.written().map(Path::toString).orElse(null)))
        .print(context);
    if (stopped.isPresent()) {
      file.written()
          .ifPresent(path -> context.err().println("to go on: aoc ships search --resume " + path));
    }
    context.err().flush();
    return status == Status.FOUND ? ExitStatus.OK : ExitStatus.FAILED;
  }

  private String message(Status status, List<EngineRun> runs, Optional<String> stopped) {
    String space = search + (search.front().isPresent() ? ", from the partial" : "");
    return switch (status) {
      case FOUND -> {
        String why =
            stopped.map(reason -> "; stopped, " + reason).orElse("; the search is exhausted");
        yield Words.count(ships.size(), "ships")
            + " of "
            + space
            + (ships.size() < wanted ? why : "");
      }
      case NONE -> "no ship of any length exists for " + space;
      case UNKNOWN ->
          "stopped, %s, before %s verdict on %s"
              .formatted(stopped.orElseThrow(), runs.size() == 1 ? "a" : "every engine's", space);
    };
  }

  private String disagreement(List<EngineRun> runs) {
    return runs.stream()
        .map(run -> run.id + " says " + run.status())
        .collect(joining(", ", "the engines disagree on " + search + ": ", ""));
  }

  private static String effort(EngineRun run) {
    return String.format(
        Locale.ROOT,
        "  %s: %s, %,d nodes in %s",
        run.id,
        run.status(),
        run.ledger.nodes,
        Times.format(run.ledger.millis * 1e6));
  }

  private Json json(Status status, List<EngineRun> runs) {
    return Json.object()
        .put("status", status.toString())
        .put("ships", ships.stream().map(ship -> rle(ship.shape())).toList())
        .put("periods", ships.stream().map(ship -> ship.fate().period()).toList())
        .put("byProducts", byProducts.stream().map(this::json).toList())
        .put("rule", search.rule().toString())
        .put("velocity", search.velocity().toString())
        .put("width", search.width())
        .put("symmetry", search.symmetry().toString())
        .put("shard", (search.shard() + 1) + "/" + search.shards())
        .put("engines", runs.stream().map(SearchReport::json).toList());
  }

  private Json json(Specimen other) {
    return Json.object()
        .put("kind", other.fate().kind().toString())
        .put("period", other.fate().period())
        .put("velocity", other.fate().velocity().orElseThrow().toString())
        .put("rle", rle(other.shape()));
  }

  private static Json json(EngineRun run) {
    return Json.object()
        .put("engine", run.id)
        .put("status", run.status().toString())
        .put("exhausted", run.ledger.exhausted)
        .put("nodes", run.ledger.nodes)
        .put("millis", Math.round(run.ledger.millis * 10) / 10.0);
  }

  private String titled(Object title, Shape shape) {
    return "#C " + title + "\n" + rle(shape);
  }

  private String rle(Shape shape) {
    return Shapes.rle(shape, search.rule());
  }
}
