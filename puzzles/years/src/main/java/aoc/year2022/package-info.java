/** The puzzles of 2022. */
@NullMarked
package aoc.year2022;

import org.jspecify.annotations.NullMarked;
