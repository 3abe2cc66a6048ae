/** The puzzles of 2019. */
@NullMarked
package aoc.year2019;

import org.jspecify.annotations.NullMarked;
