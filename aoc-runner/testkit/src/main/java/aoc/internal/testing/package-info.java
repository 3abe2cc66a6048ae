/** What this project's own tests share. Plugins should not use it. */
@NullMarked
package aoc.internal.testing;

import org.jspecify.annotations.NullMarked;
