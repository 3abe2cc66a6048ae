/** The search of many cheap nodes: one row at a time, from a lookup table. */
@NullMarked
package aoc.internal.ships.table;

import org.jspecify.annotations.NullMarked;
