/**
 * The rule of docs/verdicts.md. It decides from plain data: nothing here runs a solver, reads a
 * file or prints.
 *
 * <p>A {@link Trial} is one part of one input, with the {@link Evidence} about its answer. Each
 * engine makes one {@link Attempt} at it. The {@link Judge} turns the attempts into a {@link
 * Verdict}, with every answer in sight. The {@link Gate} then says whether an answer may be stored
 * or sent, and {@link Coverage} says what nothing checked. {@link Hiding} comes last, on the way to
 * the report.
 */
@NullMarked
package aoc.internal.core.verdict;

import org.jspecify.annotations.NullMarked;
