/** JUnit 5 checks for authors of engines. Everything public here is kept for good. */
@NullMarked
package aoc.day17.testkit;

import org.jspecify.annotations.NullMarked;
