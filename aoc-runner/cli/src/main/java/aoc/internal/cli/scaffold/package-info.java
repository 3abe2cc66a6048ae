/** Writes new solvers, workspaces and plugin projects from templates. */
@NullMarked
package aoc.internal.cli.scaffold;

import org.jspecify.annotations.NullMarked;
