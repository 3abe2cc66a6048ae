/** What the life commands share: seed files, ranges of numbers, engines by name and time limits. */
@NullMarked
package aoc.internal.life.jobs;

import org.jspecify.annotations.NullMarked;
