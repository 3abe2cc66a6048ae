/** Finds a puzzle's generator, and has it make inputs. */
@NullMarked
package aoc.internal.core.generate;

import org.jspecify.annotations.NullMarked;
