package aoc.year2022;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Sensors that cover the whole area but for one position, at every size with the real row and
 * limit.
 *
 * <p>Four sensors stand round that position, one on each diagonal side, and just fail to reach it.
 * More beacons are strewn outside their range, often on the row of part 1. Then, while another
 * position is uncovered, a sensor is put near it. Each sensor has exactly one closest beacon.
 */
@AutoService(Generator.class)
public final class Day15Generator implements Generator {
  private static final int LIMIT = 4_000_000;
  private static final int ROW = 2_000_000;
  private static final int MOST_NEEDED = 26;

  private record Sensor(Point at, Point beacon) {
    /** How far a point is within range: 0 on the edge, and less outside. */
    int margin(Point point) {
      return at.distance(beacon) - at.distance(point);
    }

    String line() {
      return "Sensor at x=%s, y=%s: closest beacon is at x=%s, y=%s"
          .formatted(at.x(), at.y(), beacon.x(), beacon.y());
    }
  }

  /** A rectangle in u = x + y and v = x - y, where a sensor's range is a square. */
  private record Patch(int lowU, int highU, int lowV, int highV) {
    Stream<Patch> without(Sensor sensor) {
      int reach = sensor.margin(sensor.at());
      int u = sensor.at().x() + sensor.at().y();
      int v = sensor.at().x() - sensor.at().y();
      int fromU = Math.max(lowU, u - reach);
      int toU = Math.min(highU, u + reach);
      return Stream.of(
              new Patch(lowU, Math.min(highU, fromU - 1), lowV, highV),
              new Patch(Math.max(lowU, toU + 1), highU, lowV, highV),
              new Patch(fromU, toU, lowV, Math.min(highV, v - reach - 1)),
              new Patch(fromU, toU, Math.max(lowV, v + reach + 1), highV))
          .filter(patch -> patch.lowU <= patch.highU && patch.lowV <= patch.highV);
    }

    /** Its position nearest to the middle of the area, unless it has none in the area. */
    Optional<Point> position() {
      Point nearest = new Point(clamp(LIMIT, lowU, highU), clamp(0, lowV, highV));
      return Stream.concat(Stream.of(nearest), nearest.neighbours().stream())
          .map(uv -> new Point(clamp(uv.x(), lowU, highU), clamp(uv.y(), lowV, highV)))
          .filter(uv -> (uv.x() + uv.y()) % 2 == 0)
          .map(uv -> new Point((uv.x() + uv.y()) / 2, (uv.x() - uv.y()) / 2))
          .filter(at -> at.equals(inArea(at)))
          .findFirst();
    }
  }

  private final List<Sensor> sensors = new ArrayList<>();
  private final Set<Point> beacons = new LinkedHashSet<>();
  private List<Patch> uncovered = List.of(new Patch(0, 2 * LIMIT, -LIMIT, LIMIT));
  private Point distress = Point.ORIGIN;

  @Override
  public String generate(Choices choices) {
    distress = anywhere(choices, -LIMIT / 8);
    // At the smallest size the first four stand in the corners, and cover everything.
    surround(choices, LIMIT / choices.side(1, 8));
    choices.list(Math.min(8, choices.count(0, 6)), () -> strewBeacon(choices));
    for (Optional<Point> gap = gap(); gap.isPresent(); gap = gap()) {
      choices.assume(sensors.size() < MOST_NEEDED);
      cover(choices, gap.get());
    }
    sensors.addAll(
        choices.list(
            choices.count(0, choices.between(8, 14)),
            () ->
                choices
                    .until(() -> sensorAt(anywhere(choices, 0)), Optional::isPresent)
                    .orElseThrow()));
    return String.join("\n", choices.shuffled(sensors).stream().map(Sensor::line).toList());
  }

  private void surround(Choices choices, int spread) {
    Supplier<Integer> offset = () -> choices.between(spread, spread * 3 / 2);
    List<Point> places =
        choices.each(
            List.of(new Point(1, 1), new Point(1, -1), new Point(-1, 1), new Point(-1, -1)),
            side ->
                inArea(distress.plus(new Point(side.x() * offset.get(), side.y() * offset.get()))));
    for (Point at : places) {
      Point beacon =
          choices.until(
              () -> onEdge(choices, at, at.distance(distress) - 1),
              edge ->
                  places.stream()
                          .filter(other -> other.distance(edge) < other.distance(distress))
                          .count()
                      == 1);
      beacons.add(beacon);
      add(new Sensor(at, beacon));
    }
  }

  private static Point onEdge(Choices choices, Point middle, int reach) {
    int toRow = clamp(ROW - middle.y(), -reach, reach);
    int dy = choices.chance(0.75) ? choices.between(-reach, reach) : toRow;
    return middle.plus(new Point(choices.pick(List.of(-1, 1)) * (reach - Math.abs(dy)), dy));
  }

  private Point strewBeacon(Choices choices) {
    Point place = anywhere(choices, LIMIT / 4);
    Point beacon =
        beacons.stream().anyMatch(other -> other.y() == ROW) ? place : new Point(place.x(), ROW);
    if (!beacon.equals(distress)
        && sensors.stream().allMatch(sensor -> sensor.margin(beacon) < 0)) {
      beacons.add(beacon);
    }
    return beacon;
  }

  private Optional<Point> gap() {
    return uncovered.stream()
        .flatMap(patch -> patch.position().stream())
        .filter(at -> !at.equals(distress))
        .findFirst();
  }

  /** Of some sensors near a gap, adds the one that reaches it and has the widest range. */
  private void cover(Choices choices, Point gap) {
    Supplier<Integer> offset = () -> choices.between(-LIMIT / 4, LIMIT / 4);
    Optional<Sensor> best =
        choices.list(30, () -> inArea(gap.plus(new Point(offset.get(), offset.get())))).stream()
            .flatMap(at -> sensorAt(at).stream())
            .filter(sensor -> sensor.margin(gap) >= 0)
            .max(Comparator.comparingInt(sensor -> sensor.margin(sensor.at())));
    choices.assume(best.isPresent());
    add(best.orElseThrow());
  }

  private void add(Sensor sensor) {
    sensors.add(sensor);
    uncovered = uncovered.stream().flatMap(patch -> patch.without(sensor)).toList();
  }

  /** A sensor, unless the place is taken, two beacons tie, or it would hear the distress beacon. */
  private Optional<Sensor> sensorAt(Point at) {
    Sensor sensor = new Sensor(at, Collections.min(beacons, Comparator.comparingInt(at::distance)));
    boolean isValid =
        sensor.margin(distress) < 0
            && !beacons.contains(at)
            && !sensors.contains(sensor)
            && beacons.stream().filter(beacon -> sensor.margin(beacon) == 0).count() == 1;
    return isValid ? Optional.of(sensor) : Optional.empty();
  }

  private static Point anywhere(Choices choices, int beyond) {
    return new Point(
        choices.between(-beyond, LIMIT + beyond), choices.between(-beyond, LIMIT + beyond));
  }

  private static Point inArea(Point point) {
    return new Point(clamp(point.x(), 0, LIMIT), clamp(point.y(), 0, LIMIT));
  }

  private static int clamp(int value, int least, int most) {
    return Math.max(least, Math.min(most, value));
  }
}
