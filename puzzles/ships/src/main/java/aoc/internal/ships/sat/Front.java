package aoc.internal.ships.sat;

import aoc.internal.ships.life.Life;
import aoc.internal.ships.life.Turn;
import aoc.ships.api.Search;
import aoc.ships.api.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A user's partial ship, turned one of the eight ways.
 *
 * <p>Run for a period, its front comes back and its broken end does not. The rows of the flat
 * picture before the first difference obey the rule, so the search can go on from them.
 */
final class Front {
  /** One generation. */
  final Shape shape;

  /** The rows that obey the rule, after a window of empty ones; column 0 is arbitrary. */
  final long[] rows;

  private final Lattice lattice;

  private Front(Shape given, Lattice lattice, Search search) {
    this.lattice = lattice;
    Life life = new Life(search.rule());
    List<int[]> places = new ArrayList<>();
    Shape generation = given;
    int period = search.velocity().period();
    for (int t = 0; t < period; t++) {
      for (int i = 0; i < generation.population(); i++) {
        int x = generation.x(i);
        int y = generation.y(i);
        places.add(new int[] {lattice.row(x, y, t), lattice.column(x, y)});
      }
      generation = life.next(generation);
    }
    shape = given;
    places.sort(Comparator.comparingInt(place -> place[0]));
    int end = Math.min(firstDifference(generation, search), places.get(places.size() - 1)[0] + 1);
    rows = flatten(places, end);
  }

  /** Every way to turn the partial, those with the most sound rows first. */
  static List<Front> turnings(Shape given, Lattice lattice, Search search) {
    return Stream.of(Turn.values())
        .map(turn -> turn.of(given))
        .distinct()
        .map(shape -> new Front(shape, lattice, search))
        .sorted(Comparator.comparingInt(front -> -front.rows.length))
        .toList();
  }

  int soundRows() {
    return rows.length - lattice.window;
  }

  /** The first row in which the pattern, a period on, is not the pattern moved. */
  private int firstDifference(Shape later, Search search) {
    int dx = search.velocity().left();
    int dy = search.velocity().up();
    IntStream lost =
        IntStream.range(0, shape.population())
            .filter(i -> !later.alive(shape.x(i) - dx, shape.y(i) - dy))
            .map(i -> lattice.row(shape.x(i), shape.y(i), 0));
    IntStream gained =
        IntStream.range(0, later.population())
            .filter(i -> !shape.alive(later.x(i) + dx, later.y(i) + dy))
            .map(i -> lattice.row(later.x(i) + dx, later.y(i) + dy, 0));
    return IntStream.concat(lost, gained).min().orElse(Integer.MAX_VALUE);
  }

  /** The places before row {@code end}, as far as they fit in a long's columns. */
  private long[] flatten(List<int[]> places, int end) {
    int first = places.get(0)[0];
    // Renumbering the sheets keeps a ship a ship, and puts its first live row in phase 0.
    int start = first - lattice.phase(first);
    IntSummaryStatistics us = new IntSummaryStatistics();
    int limit = end;
    int left = 0;
    for (int[] place : places) {
      us.accept(place[1]);
      if (place[0] >= limit || us.getMax() - us.getMin() >= Long.SIZE - 1) {
        limit = Math.min(limit, place[0]);
        break;
      }
      left = us.getMin();
    }
    int count = Math.max(0, limit - lattice.phase(limit) - start);
    long[] flat = new long[lattice.window + count];
    for (int[] place : places) {
      int row = place[0] - lattice.phase(place[0]) - start + lattice.phase(place[0] - first);
      if (row < count) {
        flat[lattice.window + row] |= 1L << (place[1] - left);
      }
    }
    return flat;
  }
}
