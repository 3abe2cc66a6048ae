/** Rule files, grid and attempt files, and the checker. Knows no engine. */
@NullMarked
package aoc.internal.mosaic.rules;

import org.jspecify.annotations.NullMarked;
