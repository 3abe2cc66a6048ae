package aoc.internal.life.bench;

import aoc.internal.kit.Json;
import aoc.internal.kit.LogChart;
import aoc.internal.kit.Report;
import aoc.internal.kit.Table;
import java.io.PrintWriter;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The cycles that each engine finished within the limit, in each dimension. */
record ReachReport(List<String> engines, List<Integer> dimensions, List<Point> points) {
  /** There is none where an engine did not finish one cycle. */
  record Point(String engine, int dimensions, int cycles) {}

  Report report() {
    return Report.text(this::printTable).plain(this::printPoints).json(this::json);
  }

  List<LogChart.Curve> forChart() {
    return engines.stream().map(engine -> new LogChart.Curve(engine, curve(engine))).toList();
  }

  private void printTable(PrintWriter out) {
    Table table =
        new Table()
            .alignRight(IntStream.rangeClosed(0, engines.size()).boxed().toArray(Integer[]::new));
    table.row(Stream.concat(Stream.of("dimensions"), engines.stream()).toList());
    for (int d : dimensions) {
      Stream<String> cycles =
          engines.stream()
              .map(engine -> curve(engine).get(d))
              .map(count -> count == null ? "-" : "" + count.intValue());
      table.row(Stream.concat(Stream.of("" + d), cycles).toList());
    }
    table.print(out);
  }

  private void printPoints(PrintWriter out) {
    points.forEach(
        point -> out.println(point.engine + " " + point.dimensions + " " + point.cycles));
  }

  private Json json() {
    return Json.object()
        .put(
            "results",
            points.stream()
                .map(
                    point ->
                        Json.object()
                            .put("engine", point.engine)
                            .put("dims", point.dimensions)
                            .put("cycles", point.cycles))
                .toList());
  }

  private SortedMap<Integer, Double> curve(String engine) {
    SortedMap<Integer, Double> cycles = new TreeMap<>();
    points.stream()
        .filter(point -> point.engine.equals(engine))
        .forEach(point -> cycles.put(point.dimensions, (double) point.cycles));
    return cycles;
  }
}
