/** The search of few heavy nodes: each looks dozens of rows ahead with a SAT solver. */
@NullMarked
package aoc.internal.ships.sat;

import org.jspecify.annotations.NullMarked;
