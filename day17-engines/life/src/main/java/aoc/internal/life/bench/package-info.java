/** Times the engines across dimensions or cycles, and draws the result. */
@NullMarked
package aoc.internal.life.bench;

import org.jspecify.annotations.NullMarked;
