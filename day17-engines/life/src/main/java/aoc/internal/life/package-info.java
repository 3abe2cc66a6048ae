/** The {@code aoc life} commands. */
@NullMarked
package aoc.internal.life;

import org.jspecify.annotations.NullMarked;
