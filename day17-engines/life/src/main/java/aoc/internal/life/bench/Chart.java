package aoc.internal.life.bench;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** Draws the curves of a sweep, with time on a logarithmic axis. At least one must have a point. */
final class Chart {
  private static final int WIDTH = 900;
  private static final int HEIGHT = 500;
  private static final double LEFT = 70;
  private static final double RIGHT = 720;
  private static final double TOP = 50;
  private static final double BOTTOM = 445;
  private static final double LEGEND_ROW = 24;
  private static final double TICK_GAP = 26;
  private static final String INK = "#24292f";
  private static final String GRID = "#e3e6ea";
  private static final List<String> COLOURS =
      List.of(
          "#8c564b", "#d62728", "#e67e00", "#a39b00", "#2ca02c", "#17a2b8", "#1f5fc4", "#9467bd",
          "#e0479e", "#111111", "#7f7f7f");

  private final String title;
  private final String unit;
  private final List<Curve> curves;
  private final int[] xs;
  private final boolean logarithmicX;

  /** The time axis spans these powers of ten, in nanoseconds. */
  private final int lowest;

  private final int highest;

  Chart(String title, String unit, List<Curve> curves) {
    this.title = title;
    this.unit = unit;
    this.curves = curves.stream().filter(curve -> !curve.points().isEmpty()).toList();
    xs =
        curves.stream()
            .flatMap(curve -> curve.points().keySet().stream())
            .mapToInt(x -> x)
            .distinct()
            .sorted()
            .toArray();
    logarithmicX = xs[0] > 0 && xs[xs.length - 1] > 20 * xs[0];
    DoubleSummaryStatistics times =
        curves.stream()
            .flatMap(curve -> curve.points().values().stream())
            .mapToDouble(point -> Math.log10(point.nanos()))
            .summaryStatistics();
    lowest = (int) Math.floor(times.getMin());
    highest = (int) Math.floor(times.getMax()) + 1;
  }

  String toSvg() {
    Svg svg = new Svg(WIDTH, HEIGHT);
    svg.element("title", title);
    svg.shape("rect", "width", WIDTH, "height", HEIGHT, "fill", "white");
    svg.element(
        "text", title, "x", LEFT, "y", 28, "font-size", 16, "font-weight", "bold", "fill", INK);
    drawAxes(svg);
    for (int i = 0; i < curves.size(); i++) {
      drawCurve(svg, curves.get(i), i);
    }
    return svg.toXml();
  }

  private void drawAxes(Svg svg) {
    for (int power = lowest; power <= highest; power++) {
      double y = y(Math.pow(10, power));
      svg.shape("line", "x1", LEFT, "x2", RIGHT, "y1", y, "y2", y, "stroke", GRID);
      svg.element(
          "text", decade(power), "x", LEFT - 8, "y", y + 4, "text-anchor", "end", "fill", INK);
    }
    double previous = Double.NEGATIVE_INFINITY;
    for (int value : xs) {
      double x = x(value);
      if (x - previous >= Math.max(TICK_GAP, 9 * Integer.toString(value).length())) {
        svg.shape("line", "x1", x, "x2", x, "y1", TOP, "y2", BOTTOM, "stroke", GRID);
        svg.element(
            "text", "" + value, "x", x, "y", BOTTOM + 18, "text-anchor", "middle", "fill", INK);
        previous = x;
      }
    }
    svg.element(
        "text",
        unit,
        "x",
        (LEFT + RIGHT) / 2,
        "y",
        BOTTOM + 42,
        "text-anchor",
        "middle",
        "fill",
        INK);
  }

  /** Colours repeat when plugins add engines, so each later round of them is dashed. */
  private void drawCurve(Svg svg, Curve curve, int index) {
    String colour = COLOURS.get(index % COLOURS.size());
    String dashes = index < COLOURS.size() ? "none" : "6 3";
    List<String> path = new ArrayList<>();
    curve
        .points()
        .forEach(
            (value, point) -> {
              path.add(Svg.number(x(value)) + "," + Svg.number(y(point.nanos())));
              svg.shape("circle", "cx", x(value), "cy", y(point.nanos()), "r", 3, "fill", colour);
            });
    svg.shape(
        "polyline",
        "points",
        String.join(" ", path),
        "fill",
        "none",
        "stroke",
        colour,
        "stroke-width",
        2,
        "stroke-dasharray",
        dashes);
    double y = TOP + 8 + index * Math.min(LEGEND_ROW, (BOTTOM - TOP) / curves.size());
    svg.shape(
        "line",
        "x1",
        RIGHT + 22,
        "x2",
        RIGHT + 46,
        "y1",
        y,
        "y2",
        y,
        "stroke",
        colour,
        "stroke-width",
        3,
        "stroke-dasharray",
        dashes);
    svg.element("text", curve.engine(), "x", RIGHT + 53, "y", y + 4, "fill", INK);
  }

  private double x(int value) {
    double span = scaled(xs[xs.length - 1]) - scaled(xs[0]);
    return LEFT + (RIGHT - LEFT) * (xs.length == 1 ? 0.5 : (scaled(value) - scaled(xs[0])) / span);
  }

  private double scaled(int value) {
    return logarithmicX ? Math.log(value) : value;
  }

  private double y(double nanos) {
    return BOTTOM - (BOTTOM - TOP) * (Math.log10(nanos) - lowest) / (highest - lowest);
  }

  private static String decade(int power) {
    int thousands = Math.min(power / 3, 3);
    return "1"
        + "0".repeat(power - 3 * thousands)
        + " "
        + List.of("ns", "µs", "ms", "s").get(thousands);
  }
}
