/** The entry point: global options, wiring, and the choice of command. */
@NullMarked
package aoc.internal.cli;

import org.jspecify.annotations.NullMarked;
