/** The puzzles of 2018. */
@NullMarked
package aoc.internal.years.year2018;

import org.jspecify.annotations.NullMarked;
