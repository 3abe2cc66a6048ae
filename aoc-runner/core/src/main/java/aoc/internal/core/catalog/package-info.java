/** Finds plugins, loads their services, and names their solvers. */
@NullMarked
package aoc.internal.core.catalog;

import org.jspecify.annotations.NullMarked;
