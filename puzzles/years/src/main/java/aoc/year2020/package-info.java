/** The puzzles of 2020, one class to a day. Day 17 has a module of its own. */
@NullMarked
package aoc.year2020;

import org.jspecify.annotations.NullMarked;
