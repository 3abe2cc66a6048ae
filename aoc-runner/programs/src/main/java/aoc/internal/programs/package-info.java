/** Builds and runs the programs that {@code aoc.toml} names. */
@NullMarked
package aoc.internal.programs;

import org.jspecify.annotations.NullMarked;
