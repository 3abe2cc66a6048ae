/** The puzzles of 2021. */
@NullMarked
package aoc.year2021;

import org.jspecify.annotations.NullMarked;
