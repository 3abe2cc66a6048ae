/** What the host offers plugins: the context, the streams and the progress display. */
@NullMarked
package aoc.internal.core.host;

import org.jspecify.annotations.NullMarked;
