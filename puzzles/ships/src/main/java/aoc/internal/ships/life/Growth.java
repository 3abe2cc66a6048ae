package aoc.internal.ships.life;

import aoc.internal.ships.life.Fate.Kind;
import aoc.ships.api.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Tells puffers and guns among patterns that have run for a long time without repeating.
 *
 * <p>A puffer's head, the cells near its leading edge, comes back further on. So does the head of a
 * stream of gliders, so the head is also cut off and run alone: only a puffer lays its trail again.
 * A gun's starting box comes back in place while the population rises by equal steps. Both are
 * strong evidence rather than proof, since a trail may catch up with its maker later.
 */
final class Growth {
  private static final int SHALLOWEST_HEAD = 8;
  private static final int GUN_PERIODS = 4;

  private final Life life;
  private final Shape start;
  private final Shape late;
  private final int age;

  /** The four ways in which a pattern can spread. */
  private enum Side {
    TOP(0, -1),
    LEFT(-1, 0),
    BOTTOM(0, 1),
    RIGHT(1, 0);

    final int dx;
    final int dy;

    Side(int dx, int dy) {
      this.dx = dx;
      this.dy = dy;
    }

    int edge(Shape shape) {
      return Math.max(
          dx * shape.left() + dy * shape.top(),
          dx * (shape.left() + shape.width() - 1) + dy * (shape.top() + shape.height() - 1));
    }

    Shape head(Shape shape, int depth) {
      int limit = edge(shape) - depth;
      return shape.select(i -> dx * shape.x(i) + dy * shape.y(i) > limit);
    }
  }

  /** A head as it was at the start of the watch. */
  private record Head(Side side, int depth, Shape cells) {}

  Growth(Life life, Shape start, Shape late, int age) {
    this.life = life;
    this.start = start;
    this.late = late;
    this.age = age;
  }

  Optional<Fate> explain() {
    return puffer().or(this::gun);
  }

  private Optional<Fate> puffer() {
    List<Head> heads = new ArrayList<>();
    for (Side side : Side.values()) {
      int depth = (side.edge(late) - side.edge(start)) / 2;
      if (depth >= SHALLOWEST_HEAD) {
        heads.add(new Head(side, depth, side.head(late, depth)));
      }
    }
    Shape shape = late;
    for (int period = 1; period <= age / 4 && !heads.isEmpty(); period++) {
      shape = life.next(shape);
      for (Head head : List.copyOf(heads)) {
        Shape again = head.side.head(shape, head.depth);
        if (head.side.edge(shape) > head.side.edge(late) && congruent(again, head.cells)) {
          if (laysTrailAgain(head, period)) {
            int dx = again.left() - head.cells.left();
            int dy = again.top() - head.cells.top();
            return Optional.of(new Fate(Kind.PUFFER, period, dx, dy, age, late));
          }
          heads.remove(head);
        }
      }
    }
    return Optional.empty();
  }

  private boolean laysTrailAgain(Head head, int period) {
    Shape shape = head.side.head(late, head.depth / 2);
    if (shape.population() == head.cells.population()) {
      return false;
    }
    for (int generation = 0; generation < age && shape.population() > 0; generation += period) {
      shape = life.after(shape, period);
      if (congruent(head.side.head(shape, head.depth), head.cells)) {
        return true;
      }
    }
    return false;
  }

  private Optional<Fate> gun() {
    Shape core = core(late);
    Shape shape = late;
    for (int period = 1; period <= age / GUN_PERIODS; period++) {
      shape = life.next(shape);
      if (core(shape).equals(core)) {
        if (period == 1) {
          break;
        }
        if (growsSteadily(period, shape.population() - late.population())) {
          return Optional.of(new Fate(Kind.GUN, period, 0, 0, age, late));
        }
      }
    }
    return Optional.empty();
  }

  private boolean growsSteadily(int period, int gain) {
    Shape shape = late;
    for (int turn = 1; turn <= GUN_PERIODS; turn++) {
      shape = life.after(shape, period);
      if (gain <= 0
          || shape.population() != late.population() + turn * gain
          || !core(shape).equals(core(late))) {
        return false;
      }
    }
    return true;
  }

  private Shape core(Shape shape) {
    int right = start.left() + start.width();
    int bottom = start.top() + start.height();
    return shape.select(
        i ->
            shape.x(i) >= start.left()
                && shape.x(i) < right
                && shape.y(i) >= start.top()
                && shape.y(i) < bottom);
  }

  private static boolean congruent(Shape a, Shape b) {
    return a.population() == b.population() && a.atOrigin().equals(b.atOrigin());
  }
}
