/** The puzzles of 2025. */
@NullMarked
package aoc.year2025;

import org.jspecify.annotations.NullMarked;
