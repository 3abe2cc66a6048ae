/** The puzzles of 2018. */
@NullMarked
package aoc.year2018;

import org.jspecify.annotations.NullMarked;
