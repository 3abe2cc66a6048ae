package aoc.year2019;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Counter;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.years.FramedGrid;
import aoc.years.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The maze of day 20, shrunk to its labelled tiles, the gates. A gate is known by its index.
 *
 * @param hops for each gate, the ways on from it
 */
record Donut(int start, int end, List<List<Hop>> hops) {
  private static final String START = "AA";
  private static final String END = "ZZ";
  private static final int MOST_LABELS = 200;

  /**
   * A labelled tile.
   *
   * @param descent 1 on the inner edge, -1 on the outer
   */
  private record Gate(Point tile, String label, int descent) {}

  /**
   * A walk to a gate, and through it unless it is the end.
   *
   * @param arrival the index of the gate where that leaves you
   */
  record Hop(int arrival, long steps, int descent) {}

  static Donut parse(Input input) {
    List<Line> rows = input.lines();
    rows.stream()
        .filter(row -> row.length() > 0)
        .forEach(row -> row.only(" .#" + Require.CAPITALS));
    CharGrid map = CharGrid.of(rows);
    List<Gate> gates = gates(map, rows);
    List<String> labels = gates.stream().map(Gate::label).toList();
    FramedGrid passages = passages(map);
    return new Donut(
        labels.indexOf(START),
        labels.indexOf(END),
        gates.stream().map(from -> hopsFrom(from, gates, passages)).toList());
  }

  private static List<Hop> hopsFrom(Gate from, List<Gate> gates, FramedGrid passages) {
    int[] distances = passages.distancesFrom(passages.cell(from.tile()));
    List<Hop> hops = new ArrayList<>();
    for (int i = 0; i < gates.size(); i++) {
      Gate to = gates.get(i);
      int steps = distances[passages.cell(to.tile())];
      if (steps >= 0 && to.label().equals(END)) {
        hops.add(new Hop(i, steps, 0));
      } else if (steps >= 0 && !to.label().equals(START)) {
        hops.add(new Hop(twin(gates, i), steps + 1L, to.descent()));
      }
    }
    return hops;
  }

  /** The other end of a portal. */
  private static int twin(List<Gate> gates, int gate) {
    int other = 0;
    while (other == gate || !gates.get(other).label().equals(gates.get(gate).label())) {
      other++;
    }
    return other;
  }

  /** The map with walls in place of its letters and spaces. */
  private static FramedGrid passages(CharGrid map) {
    CharGrid walled = new CharGrid(map.width(), map.height(), '#');
    map.findAll('.').forEach(tile -> walled.set(tile, '.'));
    return FramedGrid.of(walled);
  }

  private static List<Gate> gates(CharGrid map, List<Line> rows) {
    List<Gate> gates = new ArrayList<>();
    for (Point tile : map.findAll('.')) {
      for (Direction way : Direction.ALL) {
        char near = map.get(tile.step(way));
        if (near >= 'A') {
          char far = map.get(tile.step(way, 2));
          if (far < 'A') {
            throw rows.get(tile.y()).slice(tile.x()).error("this tile's label has only one letter");
          }
          gates.add(
              new Gate(
                  tile,
                  way.dx() + way.dy() > 0 ? "" + near + far : "" + far + near,
                  facesOutwards(map, tile, way) ? -1 : 1));
        }
      }
    }
    checkLabels(gates, rows);
    return gates;
  }

  /** Looking across the hole, one sees the other side of the donut; looking outwards, nothing. */
  private static boolean facesOutwards(CharGrid map, Point tile, Direction way) {
    return Stream.iterate(tile.step(way), map::contains, point -> point.step(way))
        .noneMatch(point -> map.get(point) == '#' || map.get(point) == '.');
  }

  private static void checkLabels(List<Gate> gates, List<Line> rows) {
    if (gates.size() > MOST_LABELS) {
      throw new DeclinedException("it handles at most " + MOST_LABELS + " labels");
    }
    Counter<String> uses = Counter.of(gates.stream().map(Gate::label).toList());
    for (Gate gate : gates) {
      int wanted = gate.label().equals(START) || gate.label().equals(END) ? 1 : 2;
      if (uses.get(gate.label()) != wanted) {
        throw rows.get(gate.tile().y())
            .slice(gate.tile().x())
            .error("expected the label " + gate.label() + (wanted == 1 ? " once" : " twice"));
      }
    }
    if (uses.get(START) == 0 || uses.get(END) == 0) {
      throw new BadInputException("expected tiles labelled AA and ZZ");
    }
  }
}
