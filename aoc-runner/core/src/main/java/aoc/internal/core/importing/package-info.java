/** Reads inputs and answers from plain folders, tables, and other tools' caches. */
@NullMarked
package aoc.internal.core.importing;

import org.jspecify.annotations.NullMarked;
