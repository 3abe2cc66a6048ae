/**
 * Any rule in any dimension, a whole slice at a time. Start at {@link
 * aoc.internal.day17.bitboards.BitboardsEngine}.
 */
@NullMarked
package aoc.internal.day17.bitboards;

import org.jspecify.annotations.NullMarked;
