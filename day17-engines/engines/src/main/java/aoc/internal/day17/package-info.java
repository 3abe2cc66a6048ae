/** Makes every Conway Cubes engine a solver of 2020 day 17, and picks among the bundled ones. */
@NullMarked
package aoc.internal.day17;

import org.jspecify.annotations.NullMarked;
