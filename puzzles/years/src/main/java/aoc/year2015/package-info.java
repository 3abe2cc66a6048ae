/** The puzzles of 2015. */
@NullMarked
package aoc.year2015;

import org.jspecify.annotations.NullMarked;
