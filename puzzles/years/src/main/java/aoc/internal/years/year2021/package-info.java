/** The puzzles of 2021. */
@NullMarked
package aoc.internal.years.year2021;

import org.jspecify.annotations.NullMarked;
