/** Two-dimensional Life patterns and their files. Not a stable interface. */
@NullMarked
package aoc.internal.patterns;

import org.jspecify.annotations.NullMarked;
