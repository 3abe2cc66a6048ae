/** The plugin seam. Start at {@link aoc.api.Solver}; everything public here is kept for good. */
@NullMarked
package aoc.api;

import org.jspecify.annotations.NullMarked;
