/** The user's inputs, answers and examples, as plain files. Uses no library beyond the JDK. */
@NullMarked
package aoc.internal.store;

import org.jspecify.annotations.NullMarked;
