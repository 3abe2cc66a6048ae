/** {@code aoc bench}: any installed solver under JMH, with no annotations in its code. */
@NullMarked
package aoc.internal.bench;

import org.jspecify.annotations.NullMarked;
