/** Puts trials to engines, each part alone and on a fresh instance, and has the attempts judged. */
@NullMarked
package aoc.internal.core.run;

import org.jspecify.annotations.NullMarked;
