package aoc.internal.life.bench;

import aoc.day17.api.Result;
import aoc.internal.kit.LogChart;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * One engine's times along a sweep.
 *
 * @param points by the swept number
 * @param end why the curve stops short; empty if it does not
 * @param crashed whether that is the engine's fault
 */
record Curve(String engine, Map<Integer, Point> points, String end, boolean crashed) {
  static Curve ended(String engine, Map<Integer, Point> points, String why) {
    return new Curve(engine, points, why, /* crashed= */ false);
  }

  LogChart.Curve forChart() {
    SortedMap<Integer, Double> nanos = new TreeMap<>();
    points.forEach((number, point) -> nanos.put(number, point.nanos()));
    return new LogChart.Curve(engine, nanos);
  }

  /** The time of one warm run, and what it computed. */
  record Point(double nanos, Result result) {}
}
