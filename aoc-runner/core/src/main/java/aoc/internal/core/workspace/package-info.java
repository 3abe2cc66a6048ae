/** A folder of the user's own solvers: Java compiled on demand, and programs in any language. */
@NullMarked
package aoc.internal.core.workspace;

import org.jspecify.annotations.NullMarked;
