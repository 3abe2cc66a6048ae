/** The upper rungs of the ladder: engines that treat the extra coordinates as counts in bins. */
@NullMarked
package aoc.internal.day17.slices;

import org.jspecify.annotations.NullMarked;
