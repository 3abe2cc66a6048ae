/**
 * Every dimension at once, on decision diagrams. Start at {@link
 * aoc.internal.day17.alldims.Evolution}.
 */
@NullMarked
package aoc.internal.day17.alldims;

import org.jspecify.annotations.NullMarked;
