/** Runs solvers in a second process, where a hang, an exit or a full heap costs one result. */
@NullMarked
package aoc.internal.core.worker;

import org.jspecify.annotations.NullMarked;
