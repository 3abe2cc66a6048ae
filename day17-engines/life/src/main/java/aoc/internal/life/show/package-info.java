/** The heat map of a generation, and {@code aoc life show}, which draws it. */
@NullMarked
package aoc.internal.life.show;

import org.jspecify.annotations.NullMarked;
