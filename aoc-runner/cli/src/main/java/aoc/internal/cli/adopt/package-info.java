/** {@code aoc adopt}: existing solutions become engines. */
@NullMarked
package aoc.internal.cli.adopt;

import org.jspecify.annotations.NullMarked;
