/** The command that takes a player from the unlock to two stars. */
@NullMarked
package aoc.internal.cli.start;

import org.jspecify.annotations.NullMarked;
