package aoc.internal.bench;

import aoc.api.PuzzleId;
import aoc.internal.bench.Growth.Curve;
import aoc.internal.kit.Json;
import aoc.internal.kit.LogChart;
import aoc.internal.kit.Report;
import aoc.internal.kit.Table;
import aoc.internal.kit.Times;
import aoc.internal.kit.Words;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The curves of {@link Growth}: a column of times for each, and its exponent. */
public record GrowthReport(PuzzleId puzzle, String unit, List<Curve> curves) {
  public boolean isEmpty() {
    return curves.stream().allMatch(curve -> curve.nanos().isEmpty());
  }

  public Report report() {
    return Report.text(this::print)
        .plain(out -> curves.forEach(curve -> out.println(name(curve) + "\t" + exponent(curve))))
        .json(
            () ->
                Json.object()
                    .put("year", puzzle.year())
                    .put("day", puzzle.day())
                    .put("unit", unit)
                    .put("curves", curves.stream().map(GrowthReport::json).toList()));
  }

  public String svg() {
    return LogChart.ofTimes(
            puzzle + ": time against the input's size",
            unit,
            curves.stream()
                .map(
                    curve ->
                        new LogChart.Curve(name(curve) + ": " + exponent(curve), curve.nanos()))
                .toList())
        .toSvg();
  }

  private void print(PrintWriter out) {
    Table table = new Table();
    for (int column = 0; column <= curves.size(); column++) {
      table.alignRight(column);
    }
    table.row(row("", curve -> curve.part().toString()));
    table.row(row(unit, curve -> curve.engine().name()));
    curves.stream()
        .flatMap(curve -> curve.nanos().keySet().stream())
        .distinct()
        .sorted()
        .forEach(
            size ->
                table.row(
                    row(
                        Words.number(size, 0),
                        curve ->
                            Optional.ofNullable(curve.nanos().get(size))
                                .map(Times::format)
                                .orElse("-"))));
    table.row(row("exponent", GrowthReport::exponent)).print(out);
    out.println(
        "\nAn exponent of 1 means that twice the input takes twice as long, and 2 four times. It is"
            + " fitted to the last "
            + Growth.FITTED
            + " times.");
    curves.stream()
        .filter(curve -> !curve.end().isEmpty())
        .forEach(
            curve ->
                out.println(
                    name(curve)
                        + (curve.nanos().isEmpty()
                            ? " has no right answer at any size, such as "
                            : " stopped ")
                        + curve.end()));
  }

  private List<String> row(String heading, Function<Curve, String> cell) {
    return Stream.concat(Stream.of(heading), curves.stream().map(cell)).toList();
  }

  private static String name(Curve curve) {
    return curve.part() + " " + curve.engine().name();
  }

  private static String exponent(Curve curve) {
    return curve.exponent().isPresent() ? Words.number(curve.exponent().getAsDouble(), 2) : "-";
  }

  private static Json json(Curve curve) {
    return Json.object()
        .put("part", curve.part().number())
        .put("engine", curve.engine().name())
        .put("exponent", curve.exponent().stream().boxed().findFirst().orElse(null))
        .put(
            "points",
            curve.nanos().entrySet().stream()
                .map(
                    each ->
                        Json.object()
                            .put("size", each.getKey())
                            .put("millis", each.getValue() / 1e6))
                .toList())
        .put("message", curve.end().isEmpty() ? null : curve.end());
  }
}
