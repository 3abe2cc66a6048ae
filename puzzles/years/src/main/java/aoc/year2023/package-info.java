/** The puzzles of 2023. */
@NullMarked
package aoc.year2023;

import org.jspecify.annotations.NullMarked;
