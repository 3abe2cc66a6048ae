/** The one pipeline behind run and verify: trials go to engines, and their attempts are judged. */
@NullMarked
package aoc.internal.core.run;

import org.jspecify.annotations.NullMarked;
