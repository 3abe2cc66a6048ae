/** What the built-in commands share: options, surroundings, and the way to run solvers. */
@NullMarked
package aoc.internal.cli.common;

import org.jspecify.annotations.NullMarked;
