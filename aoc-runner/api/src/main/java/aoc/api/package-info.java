/** The plugin seam. To solve a puzzle, start at {@link aoc.toolkit.Day}. */
@NullMarked
package aoc.api;

import org.jspecify.annotations.NullMarked;
