/**
 * {@link aoc.toolkit.Day}, which a solver extends, and helpers that many puzzles need. They have a
 * package of their own so that names such as Point and Day cannot clash with those of a solver that
 * imports {@code aoc.api.*}.
 *
 * @since 1.1
 */
@NullMarked
package aoc.toolkit;

import org.jspecify.annotations.NullMarked;
