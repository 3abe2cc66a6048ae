/** The puzzles of 2025. */
@NullMarked
package aoc.internal.years.year2025;

import org.jspecify.annotations.NullMarked;
