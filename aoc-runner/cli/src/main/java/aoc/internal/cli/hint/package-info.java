/** {@code aoc hint}, and the hints that {@code aoc start} shows too. */
@NullMarked
package aoc.internal.cli.hint;

import org.jspecify.annotations.NullMarked;
