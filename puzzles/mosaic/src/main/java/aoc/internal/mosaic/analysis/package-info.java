/** Questions about attempts and solutions, answered without printing. */
@NullMarked
package aoc.internal.mosaic.analysis;

import org.jspecify.annotations.NullMarked;
