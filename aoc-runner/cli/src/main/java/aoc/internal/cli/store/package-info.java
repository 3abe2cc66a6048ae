/** The commands that fill and inspect the store. */
@NullMarked
package aoc.internal.cli.store;

import org.jspecify.annotations.NullMarked;
