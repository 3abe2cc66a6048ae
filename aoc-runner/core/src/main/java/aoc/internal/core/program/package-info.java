/** Builds and runs the programs that {@code aoc.toml} names. */
@NullMarked
package aoc.internal.core.program;

import org.jspecify.annotations.NullMarked;
