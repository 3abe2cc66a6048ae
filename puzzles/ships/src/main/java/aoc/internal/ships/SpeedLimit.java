package aoc.internal.ships;

import aoc.api.BadInputException;
import aoc.ships.api.Rule;
import aoc.ships.api.Velocity;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Refuses velocities that are known to be impossible.
 *
 * <p>A cell beyond a straight front can be born only of neighbours behind that front. Just three of
 * its neighbours have a smaller x, and just three a smaller x + y, so nothing moves unless some of
 * each three give a birth: in a Life-like rule, that takes B2 or B3. Only a corner has x + y
 * smaller by 2, so without B1c that sum advances by at most 1 in a generation. Only a corner and an
 * edge have 2x + y smaller by 2 or more, so without B1e or B2a the same holds for that sum. Lastly,
 * Conway's argument for Life-like rules: to advance x + y twice running, a cell with 4 or 5
 * neighbours must survive.
 */
final class SpeedLimit {
  // The neighbours behind each kind of front, as blocks for Rule.next.
  private static final int SIDE = 0b111_000_000;
  private static final int CORNER = 0b110_100_000;
  private static final int CORNER_AND_EDGE = 0b110_000_000;

  private SpeedLimit() {}

  static void check(Velocity velocity, Rule rule) {
    Optional<String> obstacle = obstacle(velocity.up(), velocity.left(), velocity.period(), rule);
    if (obstacle.isPresent()) {
      throw new BadInputException(
          "impossible velocity " + velocity + " in " + rule + ": " + obstacle.get());
    }
  }

  private static Optional<String> obstacle(int m, int n, int p, Rule rule) {
    boolean counts = rule.isLifeLike();
    if (givesBirth(rule, CORNER_AND_EDGE)) {
      return when(
          m + n > p, "nothing outruns c orthogonally or c/2 diagonally; (m,n)c/p needs m+n <= p");
    }
    if (!givesBirth(rule, SIDE)) {
      String births = counts ? "B2 or B3" : "B1e, B2a, B2c or B3i";
      return Optional.of("without " + births + ", no pattern leaves its bounding box");
    }
    if (!givesBirth(rule, CORNER)) {
      return Optional.of("without B1e, B2a, B2e or B3a, no pattern leaves its bounding diamond");
    }
    if (counts && !rule.next(/* alive= */ true, 4) && !rule.next(/* alive= */ true, 5)) {
      return when(
          2 * (m + n) > p,
          "without B2, S4 or S5, the speed limit is c/2 orthogonally and c/4 diagonally;"
              + " (m,n)c/p needs 2(m+n) <= p");
    }
    return when(
        2 * m + n > p,
        "without "
            + (counts ? "B2" : "B1e or B2a")
            + ", the speed limit is c/2 orthogonally and c/3 diagonally; (m,n)c/p needs 2m+n <= p");
  }

  /** Whether some of these neighbours, with all others dead, bring a cell to life. */
  private static boolean givesBirth(Rule rule, int neighbours) {
    return IntStream.rangeClosed(1, neighbours).anyMatch(some -> rule.next(some & neighbours));
  }

  private static Optional<String> when(boolean tooFast, String reason) {
    return tooFast ? Optional.of(reason) : Optional.empty();
  }
}
