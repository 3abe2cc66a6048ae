/** The commands that make up inputs, and that look for a small one on which a solver fails. */
@NullMarked
package aoc.internal.cli.fuzz;

import org.jspecify.annotations.NullMarked;
