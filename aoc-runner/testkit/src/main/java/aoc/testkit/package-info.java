/** JUnit 5 checks for plugin authors. Everything public here is kept for good. */
@NullMarked
package aoc.testkit;

import org.jspecify.annotations.NullMarked;
