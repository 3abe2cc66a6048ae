package aoc.internal.ships.life;

import aoc.ships.api.Rule;
import aoc.ships.api.Shape;

/**
 * Runs a rule on the unbounded plane, in time that follows the population and not the area.
 *
 * <p>Cells are in reading order, so the three rows around any row are three runs of the list. A
 * 3-by-3 window slides along them together, and jumps over whatever is empty.
 */
public final class Life {
  private static final int FAR = Integer.MAX_VALUE;

  /** Indexed by the window: three columns of three bits. */
  private final boolean[] lives = new boolean[1 << 9];

  public Life(Rule rule) {
    for (int window = 0; window < lives.length; window++) {
      lives[window] = rule.next(window);
    }
  }

  /** The pattern some generations later. */
  public Shape after(Shape start, int generations) {
    Shape shape = start;
    for (int i = 0; i < generations; i++) {
      shape = next(shape);
    }
    return shape;
  }

  /** The next generation. */
  public Shape next(Shape shape) {
    Shape.Builder next = new Shape.Builder();
    int[] bounds = new int[4];
    for (int y = shape.top() - 1; bounds[0] < shape.population(); y++) {
      y = Math.max(y, shape.y(bounds[0]) - 1);
      for (int row = 0; row < 3; row++) {
        int end = Math.max(bounds[row], bounds[row + 1]);
        while (end < shape.population() && shape.y(end) < y + row) {
          end++;
        }
        bounds[row + 1] = end;
      }
      nextRow(shape, bounds, y, next);
      bounds[0] = bounds[1];
    }
    return next.build();
  }

  /** The rows above, at and below y are the cells between successive bounds. */
  private void nextRow(Shape shape, int[] bounds, int y, Shape.Builder next) {
    int above = bounds[0];
    int middle = bounds[1];
    int below = bounds[2];
    int window = 0;
    for (int x = 0; ; x++) {
      int xAbove = above < bounds[1] ? shape.x(above) : FAR;
      int xMiddle = middle < bounds[2] ? shape.x(middle) : FAR;
      int xBelow = below < bounds[3] ? shape.x(below) : FAR;
      if ((window & 077) == 0) {
        x = Math.min(xAbove, Math.min(xMiddle, xBelow));
        if (x == FAR) {
          return;
        }
      }
      int column = (xAbove == x ? 4 : 0) | (xMiddle == x ? 2 : 0) | (xBelow == x ? 1 : 0);
      above += column >> 2;
      middle += column >> 1 & 1;
      below += column & 1;
      window = (window & 077) << 3 | column;
      if (lives[window]) {
        next.add(x - 1, y);
      }
    }
  }
}
