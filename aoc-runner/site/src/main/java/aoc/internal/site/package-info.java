/** A polite client of adventofcode.com, which has no official interface. */
@NullMarked
package aoc.internal.site;

import org.jspecify.annotations.NullMarked;
