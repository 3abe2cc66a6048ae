/**
 * {@code aoc life explore}: a server on loopback that does the arithmetic for a page that draws.
 */
@NullMarked
package aoc.internal.life.explore;

import org.jspecify.annotations.NullMarked;
