/**
 * Works out how to run solutions that were not written for {@code aoc}, by reading and by trial.
 */
@NullMarked
package aoc.internal.programs.adopt;

import org.jspecify.annotations.NullMarked;
