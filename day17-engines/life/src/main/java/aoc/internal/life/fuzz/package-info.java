/** Compares the engines on random jobs, and shrinks any disagreement. */
@NullMarked
package aoc.internal.life.fuzz;

import org.jspecify.annotations.NullMarked;
