package aoc.internal.ships;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.ships.api.Rule;
import aoc.ships.api.Shape;
import aoc.ships.api.Velocity;
import java.awt.Point;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Life written the obvious way, to judge what the searches and the fast simulator say. */
public final class Oracle {
  private Oracle() {}

  public static Shape shape(String rle) {
    return Shapes.fromRle(rle);
  }

  public static Set<Point> cells(Shape shape) {
    return IntStream.range(0, shape.population())
        .mapToObj(i -> new Point(shape.x(i), shape.y(i)))
        .collect(Collectors.toSet());
  }

  public static Set<Point> after(Set<Point> start, Rule rule, int generations) {
    Set<Point> cells = start;
    for (int i = 0; i < generations; i++) {
      Map<Point, Integer> blocks = new HashMap<>();
      for (Point cell : cells) {
        for (int n = 0; n < 9; n++) {
          blocks.merge(new Point(cell.x + n % 3 - 1, cell.y + n / 3 - 1), 1 << n, Integer::sum);
        }
      }
      Set<Point> next = new HashSet<>(blocks.keySet());

      next.removeIf(cell -> !rule.next(blocks.get(cell)));
      cells = next;
    }
    return cells;
  }

  public static void assertFlies(Shape ship, Rule rule, Velocity velocity) {
    Set<Point> moved =
        cells(ship).stream()
            .map(cell -> new Point(cell.x - velocity.left(), cell.y - velocity.up()))
            .collect(Collectors.toSet());
    assertThat(after(cells(ship), rule, velocity.period())).isNotEmpty().isEqualTo(moved);
  }
}
