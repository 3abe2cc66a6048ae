package aoc.internal.core.verdict;

import aoc.internal.core.verdict.Attempt.Kind;
import java.util.Optional;

/**
 * Makes a verdict fit for a public log. No text that came from an input, an answer or a solver is
 * carried over: "NumberFormatException: For input string: "17x" (Day01.java:9)" becomes
 * "NumberFormatException (Day01.java:9)". Like {@link Hiding}, it cannot change a status.
 */
public final class Secrecy {
  private Secrecy() {}

  public static Verdict apply(Verdict verdict) {
    Trial trial = verdict.trial();
    return new Verdict(
        trial.withheld(),
        verdict.results().stream().map(result -> withoutQuotes(result, trial)).toList(),
        verdict.votes());
  }

  private static Result withoutQuotes(Result result, Trial trial) {
    Attempt attempt = result.attempt();
    boolean answered = attempt.answer().isPresent();
    Optional<String> why =
        answered ? ofAnswer(result.status(), trial.evidence()) : Optional.of(ofMishap(attempt));
    return new Result(
        result.engine(),
        new Attempt(answered ? Kind.WITHHELD : attempt.kind(), why.orElse(""), attempt.nanos()),
        result.status(),
        result.counts(),
        why);
  }

  private static Optional<String> ofAnswer(Status status, Evidence evidence) {
    return switch (status) {
      case FAIL, NOTE ->
          Optional.of(
              evidence.expected().isPresent()
                  ? "its answer is not the expected one"
                  : "its answer contradicts a guess that the site rejected");
      case DISAGREE -> Optional.of("its answer differs from another engine's");
      default -> Optional.empty();
    };
  }

  private static String ofMishap(Attempt attempt) {
    if (!attempt.gist().isEmpty()) {
      return attempt.gist();
    }
    return attempt.kind() == Kind.DECLINED ? "it is not solved yet, or declined" : "it crashed";
  }
}
