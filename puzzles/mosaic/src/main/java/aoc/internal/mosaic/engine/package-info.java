/** The three bundled engines, and the board that they share. */
@NullMarked
package aoc.internal.mosaic.engine;

import org.jspecify.annotations.NullMarked;
