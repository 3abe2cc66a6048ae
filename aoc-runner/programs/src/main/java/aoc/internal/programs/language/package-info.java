/**
 * What {@code aoc adopt} knows of each language. To add one, implement {@link Language} and list it
 * in {@link Languages}.
 */
@NullMarked
package aoc.internal.programs.language;

import org.jspecify.annotations.NullMarked;
