/** Build-time tools of the distribution; not shipped. */
@NullMarked
package aoc.internal.dist;

import org.jspecify.annotations.NullMarked;
