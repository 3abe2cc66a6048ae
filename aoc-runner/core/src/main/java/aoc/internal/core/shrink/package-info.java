/** Cuts an input down to a small one on which two engines still differ. */
@NullMarked
package aoc.internal.core.shrink;

import org.jspecify.annotations.NullMarked;
