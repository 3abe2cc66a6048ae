/** Runs patterns and says what they are. */
@NullMarked
package aoc.internal.ships.life;

import org.jspecify.annotations.NullMarked;
