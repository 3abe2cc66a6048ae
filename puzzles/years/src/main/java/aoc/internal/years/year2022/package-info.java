/** The puzzles of 2022. */
@NullMarked
package aoc.internal.years.year2022;

import org.jspecify.annotations.NullMarked;
