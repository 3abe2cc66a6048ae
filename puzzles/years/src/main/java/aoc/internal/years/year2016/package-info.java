/** The puzzles of 2016. */
@NullMarked
package aoc.internal.years.year2016;

import org.jspecify.annotations.NullMarked;
