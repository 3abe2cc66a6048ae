/** Helpers for commands, built on the plugin interfaces alone. Not a stable interface. */
@NullMarked
package aoc.internal.kit;

import org.jspecify.annotations.NullMarked;
