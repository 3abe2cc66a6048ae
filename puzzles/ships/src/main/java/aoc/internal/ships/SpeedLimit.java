package aoc.internal.ships;

import aoc.api.BadInputException;
import aoc.ships.api.Rule;
import aoc.ships.api.Velocity;

/**
 * Refuses velocities that are known to be impossible.
 *
 * <p>A cell beyond a straight front needs enough neighbours behind that front. Just three of its
 * neighbours have a smaller x, and just three a smaller x + y, so without B2 or B3 nothing moves.
 * Only one has x + y smaller by 2, so without B1 that sum advances by at most 1 in a generation.
 * Only two have 2x + y smaller by 2 or more, so without B2 the same holds for that sum. Lastly,
 * Conway's argument: to advance x + y twice running, a cell with 4 or 5 neighbours must survive.
 */
final class SpeedLimit {
  private SpeedLimit() {}

  static void check(Velocity velocity, Rule rule) {
    int m = velocity.up();
    int n = velocity.left();
    int p = velocity.period();
    String impossible = "impossible velocity " + velocity + " in " + rule + ": ";
    if (rule.next(/* alive= */ false, 2)) {
      if (m + n > p) {
        throw new BadInputException(
            impossible
                + "nothing outruns c orthogonally or c/2 diagonally; (m,n)c/p needs m+n <= p");
      }
    } else if (!rule.next(/* alive= */ false, 3)) {
      throw new BadInputException(
          impossible + "without B2 or B3, no pattern leaves its bounding box");
    } else if (!rule.next(/* alive= */ true, 4)
        && !rule.next(/* alive= */ true, 5)
        && 2 * (m + n) > p) {
      throw new BadInputException(
          impossible
              + "without B2, S4 or S5, the speed limit is c/2 orthogonally and c/4 diagonally;"
              + " (m,n)c/p needs 2(m+n) <= p");
    } else if (2 * m + n > p) {
      throw new BadInputException(
          impossible
              + "without B2, the speed limit is c/2 orthogonally and c/3 diagonally;"
              + " (m,n)c/p needs 2m+n <= p");
    }
  }
}
