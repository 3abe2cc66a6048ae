package aoc.year2041;

import aoc.scales.Scales;

/**
 * Day 3: Pebbles.
 *
 * <p>Techniques: counting.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What do two heaps weigh?</i>
 *
 * <p>Add them while {@code i < n}:
 *
 * <pre>{@code
 * 2 -> 2
 *   3 -> 5
 * }</pre>
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What is the product?</i>
 *
 * <p>Multiply, up to 2<sup>64</sup>.
 *
 * <h2>The code</h2>
 *
 * <p>It needs no {@link Sieve}.
 */
class Day03 {
  Heap heap;
  Scales scales;
  Day04 later;
  String name = "Sieve";
}
