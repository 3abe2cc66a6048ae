/** Results as text, plain lines, JSON and JUnit XML. */
@NullMarked
package aoc.internal.cli.report;

import org.jspecify.annotations.NullMarked;
