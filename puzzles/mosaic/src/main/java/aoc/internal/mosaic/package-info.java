/** The {@code aoc mosaic} commands. */
@NullMarked
package aoc.internal.mosaic;

import org.jspecify.annotations.NullMarked;
