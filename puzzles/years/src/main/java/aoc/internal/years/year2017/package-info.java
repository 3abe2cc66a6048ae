/** The puzzles of 2017. */
@NullMarked
package aoc.internal.years.year2017;

import org.jspecify.annotations.NullMarked;
