/**
 * Conway Cubes engines. Start at {@link aoc.day17.api.CubeEngine}; all that is public is kept for
 * good.
 */
@NullMarked
package aoc.day17.api;

import org.jspecify.annotations.NullMarked;
