package aoc.internal.life.bench;

import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import aoc.internal.kit.Table;
import aoc.internal.kit.Times;
import aoc.internal.life.jobs.Engines;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The times of a sweep, whose jobs are keyed by the number that is swept. */
record BenchReport(String unit, Map<Integer, Job> jobs, List<Curve> curves) {
  Report report() {
    return Report.text(this::printTable).plain(this::printMicros).json(this::json);
  }

  private void printMicros(PrintWriter out) {
    for (Curve curve : curves) {
      curve
          .points()
          .forEach(
              (x, point) ->
                  out.printf(Locale.ROOT, "%s %d %.3f%n", curve.engine(), x, point.nanos() / 1e3));
    }
  }

  /** Why these times should not be trusted: crashes, disagreements, or that there are none. */
  List<String> failures() {
    List<String> failures = new ArrayList<>();
    curves.stream()
        .filter(Curve::crashed)
        .forEach(curve -> failures.add(curve.engine() + " " + curve.end()));
    for (int x : jobs.keySet()) {
      Map<String, Result> results = new LinkedHashMap<>();
      curves.forEach(
          curve -> at(curve, x).ifPresent(point -> results.put(curve.engine(), point.result())));
      if (!results.values().stream()
          .allMatch(a -> results.values().stream().allMatch(b -> Engines.agree(a, b)))) {
        failures.add(
            "The engines disagree at "
                + x
                + " "
                + unit
                + ": "
                + results.entrySet().stream()
                    .map(entry -> entry.getKey() + " says " + entry.getValue())
                    .collect(Collectors.joining("; ")));
      }
    }
    if (curves.stream().allMatch(curve -> curve.points().isEmpty())) {
      failures.add("No engine finished any job, so there is no chart.");
    }
    return failures;
  }

  private void printTable(PrintWriter out) {
    Table table =
        new Table()
            .alignRight(IntStream.rangeClosed(0, curves.size()).boxed().toArray(Integer[]::new));
    table.row(Stream.concat(Stream.of(unit), curves.stream().map(Curve::engine)).toList());
    for (int x : jobs.keySet()) {
      Stream<String> times =
          curves.stream()
              .map(curve -> at(curve, x).map(point -> Times.format(point.nanos())).orElse("-"));
      table.row(Stream.concat(Stream.of("" + x), times).toList());
    }
    table.print(out);
    curves.stream()
        .filter(curve -> !curve.end().isEmpty())
        .forEach(curve -> out.println(curve.engine() + ": " + curve.end()));
  }

  private Json json() {
    List<Json> results = new ArrayList<>();
    List<Json> stopped = new ArrayList<>();
    for (Curve curve : curves) {
      jobs.forEach(
          (x, job) ->
              at(curve, x)
                  .ifPresent(
                      point ->
                          results.add(
                              Json.object()
                                  .put("engine", curve.engine())
                                  .put("dims", job.dimensions())
                                  .put("cycles", job.cycles())
                                  .put("micros", point.nanos() / 1e3)
                                  .put("population", point.result().population().toString()))));
      if (!curve.end().isEmpty()) {
        stopped.add(Json.object().put("engine", curve.engine()).put("message", curve.end()));
      }
    }
    return Json.object().put("results", results).put("stopped", stopped);
  }

  private static Optional<Curve.Point> at(Curve curve, int x) {
    return Optional.ofNullable(curve.points().get(x));
  }
}
