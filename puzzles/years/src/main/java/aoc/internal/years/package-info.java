/** What the days of several years share. Each year is a package below this one. */
@NullMarked
package aoc.internal.years;

import org.jspecify.annotations.NullMarked;
