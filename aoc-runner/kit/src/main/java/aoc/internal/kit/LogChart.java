package aoc.internal.kit;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SortedMap;
import java.util.function.IntFunction;

/** Draws engines' times or counts against a number, with those values on a logarithmic axis. */
public final class LogChart {
  /** One line of the chart: for each number, a value above 0. */
  public record Curve(String name, SortedMap<Integer, Double> points) {}

  private static final int HEIGHT = 500;
  private static final double LEFT = 70;
  private static final double RIGHT = 720;
  private static final double TOP = 50;
  private static final double BOTTOM = 445;
  private static final double LEGEND_ROW = 24;
  private static final double TICK_GAP = 26;
  private static final String LINE = "x1=%s x2=%s y1=%s y2=%s stroke=%s";
  private static final String CENTRED = "x=%s y=%s text-anchor=middle fill=%s";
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

  /** Names a power of ten on the axis of values. */
  private final IntFunction<String> decades;

  /** That axis spans these powers of ten. */
  private final int lowest;

  private final int highest;

  /** A chart of nanoseconds. At least one curve must have a point. The unit labels the numbers. */
  public static LogChart ofTimes(String title, String unit, List<Curve> curves) {
    return new LogChart(title, unit, curves, LogChart::timeDecade);
  }

  /** Like {@link #ofTimes}, for counts from 1 up. */
  public static LogChart ofCounts(String title, String unit, List<Curve> curves) {
    return new LogChart(title, unit, curves, power -> "1" + "0".repeat(power));
  }

  private LogChart(String title, String unit, List<Curve> curves, IntFunction<String> decades) {
    this.decades = decades;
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
    logarithmicX = xs[0] > 0 && xs[xs.length - 1] > 12 * xs[0];
    DoubleSummaryStatistics values =
        curves.stream()
            .flatMap(curve -> curve.points().values().stream())
            .mapToDouble(value -> Math.log10(value))
            .summaryStatistics();
    lowest = (int) Math.floor(values.getMin());
    highest = (int) Math.floor(values.getMax()) + 1;
  }

  public String toSvg() {
    int longestName = curves.stream().mapToInt(curve -> curve.name().length()).max().orElse(0);
    int width =
        (int) RIGHT + 63 + 8 * longestName; // The legend's sample line, and then its letters.
    Svg svg = new Svg(width, HEIGHT, "role=img font-size=13");
    svg.title(title);
    svg.shape("rect", "width=%s height=%s fill=white", width, HEIGHT);
    svg.text(title, "x=%s y=28 font-size=16 font-weight=bold fill=%s", LEFT, INK);
    drawAxes(svg);
    for (int i = 0; i < curves.size(); i++) {
      drawCurve(svg, curves.get(i), i);
    }
    return svg.toString();
  }

  private void drawAxes(Svg svg) {
    for (int power = lowest; power <= highest; power++) {
      double y = y(Math.pow(10, power));
      svg.shape("line", LINE, LEFT, RIGHT, y, y, GRID);
      svg.text(decades.apply(power), "x=%s y=%s text-anchor=end fill=%s", LEFT - 8, y + 4, INK);
    }
    double previous = Double.NEGATIVE_INFINITY;
    for (int value : xs) {
      double x = x(value);
      if (x - previous >= Math.max(TICK_GAP, 9 * Integer.toString(value).length())) {
        svg.shape("line", LINE, x, x, TOP, BOTTOM, GRID);
        svg.text("" + value, CENTRED, x, BOTTOM + 18, INK);
        previous = x;
      }
    }
    svg.text(unit, CENTRED, (LEFT + RIGHT) / 2, BOTTOM + 42, INK);
  }

  /** Colours repeat when plugins add engines, so each later round of them is dashed. */
  private void drawCurve(Svg svg, Curve curve, int index) {
    String colour = COLOURS.get(index % COLOURS.size());
    String dashes = index < COLOURS.size() ? "none" : "6 3";
    List<String> path = new ArrayList<>();
    curve
        .points()
        .forEach(
            (number, value) -> {
              path.add(Svg.number(x(number)) + "," + Svg.number(y(value)));
              svg.shape("circle", "cx=%s cy=%s r=3 fill=%s", x(number), y(value), colour);
            });
    String pen = "stroke=%s stroke-width=%s stroke-dasharray=%s";
    svg.shape("polyline", "points=%s fill=none " + pen, String.join(" ", path), colour, 2, dashes);
    double y = TOP + 8 + index * Math.min(LEGEND_ROW, (BOTTOM - TOP) / curves.size());
    svg.shape(
        "line", "x1=%s x2=%s y1=%s y2=%s " + pen, RIGHT + 22, RIGHT + 46, y, y, colour, 3, dashes);
    svg.text(curve.name(), "x=%s y=%s fill=%s", RIGHT + 53, y + 4, INK);
  }

  private double x(int value) {
    double span = scaled(xs[xs.length - 1]) - scaled(xs[0]);
    return LEFT + (RIGHT - LEFT) * (xs.length == 1 ? 0.5 : (scaled(value) - scaled(xs[0])) / span);
  }

  private double scaled(int value) {
    return logarithmicX ? Math.log(value) : value;
  }

  private double y(double value) {
    return BOTTOM - (BOTTOM - TOP) * (Math.log10(value) - lowest) / (highest - lowest);
  }

  private static String timeDecade(int power) {
    int thousands = Math.min(power / 3, 3);
    return "1"
        + "0".repeat(power - 3 * thousands)
        + " "
        + List.of("ns", "µs", "ms", "s").get(thousands);
  }
}
