/** The puzzles of 2024. */
@NullMarked
package aoc.internal.years.year2024;

import org.jspecify.annotations.NullMarked;
