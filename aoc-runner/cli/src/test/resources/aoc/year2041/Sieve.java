package aoc.year2041;

/**
 * Day 12: Sand.
 *
 * <p>Techniques: sets.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What falls through?</i>
 *
 * <p>The sand.
 */
class Sieve {}
