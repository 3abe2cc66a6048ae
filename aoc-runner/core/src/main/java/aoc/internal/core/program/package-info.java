/** Builds and runs a program that was not written for {@code aoc}, in a scratch copy. */
@NullMarked
package aoc.internal.core.program;

import org.jspecify.annotations.NullMarked;
