/** Holds engines against each other on generated inputs. */
@NullMarked
package aoc.internal.core.fuzz;

import org.jspecify.annotations.NullMarked;
