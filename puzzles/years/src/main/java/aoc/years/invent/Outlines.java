package aoc.years.invent;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import java.util.ArrayList;
import java.util.List;

/**
 * Made-up loops that never cross or touch themselves. A patch of squares is grown so that it stays
 * in one piece, with no hole and no two squares that meet only at a corner. The loop is its edge.
 *
 * <pre>
 * +-+-+
 * |# #|
 * + +-+     three squares, and a loop of eight points
 * |#|
 * +-+
 * </pre>
 */
public final class Outlines {
  private static final char FILLED = '#';

  /** The eight squares round one, in a ring. */
  private static final List<Point> RING =
      List.of(
          new Point(0, -1),
          new Point(1, -1),
          new Point(1, 0),
          new Point(1, 1),
          new Point(0, 1),
          new Point(-1, 1),
          new Point(-1, 0),
          new Point(-1, -1));

  private Outlines() {}

  /**
   * A loop's points, clockwise and one step apart, within a field of at least 2 by 2 points.
   *
   * @param tries how often to try to add a square; five times the field's area nearly fills it
   * @param plump the chance of adding a square beside two others: 0 gives thin arms, 1 a lump
   */
  public static List<Point> loop(Choices choices, int width, int height, int tries, double plump) {
    CharGrid patch = new CharGrid(width - 1, height - 1, '.');
    List<Point> squares = new ArrayList<>();
    squares.add(new Point(choices.between(0, width - 2), choices.between(0, height - 2)));
    patch.set(squares.get(0), FILLED);
    choices.list(
        tries,
        () -> {
          // The newer squares are the likelier to have room beside them.
          int newest = squares.size() - 1;
          int back = choices.between(0, choices.chance(0.3) ? newest : Math.min(newest, 8));
          Point square = squares.get(newest - back).step(choices.pick(Direction.ALL));
          if (fits(patch, square, choices.chance(plump))) {
            patch.set(square, FILLED);
            squares.add(square);
          }
          return square;
        });
    return edge(patch);
  }

  /** A square keeps the edge one loop if the filled squares in its ring are one run. */
  private static boolean fits(CharGrid patch, Point square, boolean mayBePlump) {
    int runs = 0;
    int sides = 0;
    for (int i = 0; i < RING.size(); i++) {
      boolean filled = patch.get(square.plus(RING.get(i))) == FILLED;
      runs += filled && patch.get(square.plus(RING.get((i + 1) % RING.size()))) != FILLED ? 1 : 0;
      sides += filled && i % 2 == 0 ? 1 : 0;
    }
    return patch.get(square) == '.' && runs == 1 && (mayBePlump || sides == 1);
  }

  /** Walks with the patch on the right. A square has the point of its own name at its top left. */
  private static List<Point> edge(CharGrid patch) {
    List<Point> loop = new ArrayList<>();
    Point at = patch.findAll(FILLED).get(0);
    do {
      loop.add(at);
      boolean upLeft = patch.get(at.x() - 1, at.y() - 1) == FILLED;
      boolean upRight = patch.get(at.x(), at.y() - 1) == FILLED;
      boolean downLeft = patch.get(at.x() - 1, at.y()) == FILLED;
      boolean downRight = patch.get(at) == FILLED;
      char way =
          downRight && !upRight
              ? 'R'
              : downLeft && !downRight ? 'D' : upLeft && !downLeft ? 'L' : 'U';
      at = at.step(Direction.of(way));
    } while (!at.equals(loop.get(0)));
    return loop;
  }
}
