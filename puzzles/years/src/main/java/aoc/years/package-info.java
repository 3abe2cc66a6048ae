/** What the days of several years share. Each year is a package beside this one. */
@NullMarked
package aoc.years;

import org.jspecify.annotations.NullMarked;
