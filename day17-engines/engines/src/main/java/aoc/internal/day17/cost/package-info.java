/** What the bundled engines have in common: estimates, refusals and progress, but no simulation. */
@NullMarked
package aoc.internal.day17.cost;

import org.jspecify.annotations.NullMarked;
