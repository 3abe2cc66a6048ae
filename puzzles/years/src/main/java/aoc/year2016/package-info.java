/** The puzzles of 2016. */
@NullMarked
package aoc.year2016;

import org.jspecify.annotations.NullMarked;
