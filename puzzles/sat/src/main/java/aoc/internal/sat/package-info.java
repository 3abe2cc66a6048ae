/** SAT solvers behind one interface. Start at {@link aoc.internal.sat.Backend}. */
@NullMarked
package aoc.internal.sat;

import org.jspecify.annotations.NullMarked;
