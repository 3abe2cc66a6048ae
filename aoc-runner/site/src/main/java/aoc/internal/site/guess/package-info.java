/** Finds a puzzle's examples and their answers in its page. */
@NullMarked
package aoc.internal.site.guess;

import org.jspecify.annotations.NullMarked;
