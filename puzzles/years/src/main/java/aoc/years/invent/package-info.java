/** What the generators share: made-up names, graphs, mazes, outlines and letters. */
@NullMarked
package aoc.years.invent;

import org.jspecify.annotations.NullMarked;
