/** Chooses what to run: which engines get which parts of which inputs. */
@NullMarked
package aoc.internal.core.plan;

import org.jspecify.annotations.NullMarked;
