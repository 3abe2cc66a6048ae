/** The puzzles of 2015. */
@NullMarked
package aoc.internal.years.year2015;

import org.jspecify.annotations.NullMarked;
