/** The lower rungs of the ladder: engines that visit each of a cube's 3^d neighbours. */
@NullMarked
package aoc.internal.day17.cubes;

import org.jspecify.annotations.NullMarked;
