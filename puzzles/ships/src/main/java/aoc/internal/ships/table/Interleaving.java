package aoc.internal.ships.table;

import aoc.ships.api.Velocity;
import java.math.BigInteger;

/**
 * Lays out all generations of a kc/p ship as one sequence of rows.
 *
 * <p>Row y of generation t has index p·y + k·t. Rows that touch are then p apart and a row's
 * successor is k further on, so the whole rule is {@code evolve(R[i-2p], R[i-p], R[i]) = R[i-p+k]}.
 * If g = gcd(k, p) exceeds 1, indices collide; adding floor(t·g/p) parts them, and makes the step
 * to the successor depend on the phase, i mod p.
 */
final class Interleaving {
  final int period;

  /** The rows that the future depends on. A search starts, and a ship ends, with as many empty. */
  final int window;

  /** Whether the steps differ, so that equal rows in different phases are different states. */
  final boolean phased;

  private final boolean speedOfLight;
  private final int[] toSuccessor;
  private final int[] toPredecessor;

  Interleaving(Velocity velocity) {
    int k = velocity.up();
    period = velocity.period();
    window = 2 * period;
    int g = BigInteger.valueOf(k).gcd(BigInteger.valueOf(period)).intValue();
    phased = g > 1;
    speedOfLight = k == period;
    toSuccessor = new int[period];
    toPredecessor = new int[period];
    for (int t = 0; t < period; t++) {
      int from = k * t + t * g / period;
      int to = k * (t + 1) + (t + 1) % period * g / period;
      toSuccessor[from % period] = to - from;
      toPredecessor[to % period] = to - from;
    }
  }

  /** The index of the same row, one generation later. */
  int successor(int index) {
    return index + toSuccessor[phase(index)];
  }

  /** The index of the same row, one generation earlier. */
  int predecessor(int index) {
    return index - toPredecessor[phase(index)];
  }

  /**
   * Whether the last {@link #window} rows of a path this long say all about its future. At the
   * speed of light that is so only after every p rows: in between, the next row is forced, and by
   * one from just before the window.
   */
  boolean endsInState(int length) {
    return !speedOfLight || length % period == 0;
  }

  /** What a state must record of its index. */
  int phase(int index) {
    return phased ? Math.floorMod(index, period) : 0;
  }
}
