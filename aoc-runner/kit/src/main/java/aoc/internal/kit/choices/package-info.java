/** Runs generators on random or recorded choices, and shrinks the record. */
@NullMarked
package aoc.internal.kit.choices;

import org.jspecify.annotations.NullMarked;
