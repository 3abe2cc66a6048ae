/** Grids and charts for the terminal, PNG and SVG. */
@NullMarked
package aoc.internal.mosaic.picture;

import org.jspecify.annotations.NullMarked;
