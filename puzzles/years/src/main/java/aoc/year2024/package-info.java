/** The puzzles of 2024. */
@NullMarked
package aoc.year2024;

import org.jspecify.annotations.NullMarked;
