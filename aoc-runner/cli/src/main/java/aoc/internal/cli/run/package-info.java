/** The commands that run solvers. */
@NullMarked
package aoc.internal.cli.run;

import org.jspecify.annotations.NullMarked;
