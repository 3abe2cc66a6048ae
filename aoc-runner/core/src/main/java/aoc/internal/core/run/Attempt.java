package aoc.internal.core.run;

import aoc.api.Answer;
import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.Solver;
import aoc.internal.core.catalog.Failures;
import aoc.internal.core.catalog.Origin;
import aoc.internal.kit.AnswerText;
import aoc.toolkit.DeclinedException;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What came of giving one engine one part of one input, before any judging.
 *
 * @param text the answer, or else why there is none
 * @param trace a crash's stack trace, or nothing
 * @param stateful whether the solver has fields in which part 1 could leave something for part 2
 */
public record Attempt(Kind kind, String text, long nanos, String trace, boolean stateful) {
  /** How an attempt ended. */
  public enum Kind {
    ANSWERED,
    /** It answered, but the answer would be a spoiler, and is gone. */
    HIDDEN,
    DECLINED,
    BAD_INPUT,
    CRASHED,
    TIMED_OUT
  }

  public Attempt(Kind kind, String text, long nanos) {
    this(kind, text, nanos, "");
  }

  private Attempt(Kind kind, String text, long nanos, String trace) {
    this(kind, text, nanos, trace, /* stateful= */ false);
  }

  public Optional<String> answer() {
    return kind == Kind.ANSWERED ? Optional.of(text) : Optional.empty();
  }

  Attempt fromStatefulSolver() {
    return new Attempt(kind, text, nanos, trace, /* stateful= */ true);
  }

  /** Runs a solver on this thread. Whatever it throws becomes the attempt's outcome. */
  static Attempt of(Supplier<Solver> source, Origin origin, Part part, Input input) {
    Thread thread = Thread.currentThread();
    ClassLoader hostLoader = thread.getContextClassLoader();
    long start = System.nanoTime();
    try {
      Solver solver = source.get();
      thread.setContextClassLoader(solver.implementation().getClassLoader());
      Optional<String> refusal = solver.refusal(part, input);
      if (refusal.isPresent()) {
        return new Attempt(Kind.DECLINED, refusal.get(), 0);
      }
      start = System.nanoTime();
      Answer answer = part == Part.ONE ? solver.part1(input) : solver.part2(input);
      long nanos = System.nanoTime() - start;
      if (answer == null) {
        return new Attempt(
            Kind.CRASHED, "the solver returned null; return Answer.unsolved() instead", nanos);
      }
      return answer.isSolved()
          ? new Attempt(Kind.ANSWERED, AnswerText.read(answer.toString()), nanos)
          : new Attempt(Kind.DECLINED, "not solved yet", 0);
    } catch (DeclinedException e) {
      return new Attempt(Kind.DECLINED, "" + e.getMessage(), 0);
    } catch (BadInputException e) {
      return new Attempt(
          Kind.BAD_INPUT, e.getMessage(), System.nanoTime() - start, Failures.trace(e));
    } catch (Throwable e) {
      if (origin == Origin.ADVISOR
          && e instanceof ArithmeticException
          && ("" + e.getMessage()).matches("(?i).*(overflow|out of long range).*")) {
        return new Attempt(
            Kind.BAD_INPUT,
            "the numbers grow too large for this solver",
            System.nanoTime() - start);
      }
      return new Attempt(
          Kind.CRASHED, Failures.describe(e), System.nanoTime() - start, Failures.trace(e));
    } finally {
      thread.setContextClassLoader(hostLoader);
      Thread.interrupted(); // A flag that the solver left set would break the host's next I/O.
    }
  }
}
