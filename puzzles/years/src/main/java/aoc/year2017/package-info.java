/** The puzzles of 2017. */
@NullMarked
package aoc.year2017;

import org.jspecify.annotations.NullMarked;
