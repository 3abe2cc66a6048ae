/** The {@code aoc ships} command: options, checkpoints, verdicts and reports. */
@NullMarked
package aoc.internal.ships;

import org.jspecify.annotations.NullMarked;
