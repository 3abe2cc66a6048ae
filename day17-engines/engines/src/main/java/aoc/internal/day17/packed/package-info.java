/** The engine for the puzzle's own sizes, with 64 cubes to a machine word. */
@NullMarked
package aoc.internal.day17.packed;

import org.jspecify.annotations.NullMarked;
