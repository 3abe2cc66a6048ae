package aoc.internal.core.verdict;

import aoc.internal.core.catalog.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Keeps the bundled solvers from giving a puzzle away. It works on finished verdicts, so it cannot
 * change one.
 *
 * @param asked whether the user asked to see, with --reveal or with {@code spoilers = true}
 * @param playing whether they are in a workspace, or their profile has an account or a token
 * @param unaltered the bundled answers to the puzzle itself, where a parameter has altered it
 */
public record Hiding(boolean asked, boolean playing, Set<String> unaltered) {
  /** What stands in place of a hidden answer. */
  public static final String HIDDEN =
      "its answer is hidden until you have solved this part; --reveal shows it";

  public Hiding(boolean asked, boolean playing) {
    this(asked, playing, Set.of());
  }

  /** For {@code verify} and {@code submit}, which nobody runs in order to learn an answer. */
  public Hiding fromEveryone() {
    return new Hiding(asked, /* playing= */ true);
  }

  public boolean isOn() {
    return playing && !asked;
  }

  /** Whether an engine's answer to a trial must not be shown. */
  public boolean hides(Trial trial, Engine engine, String answer) {
    return isOn()
        && !engine.isYours()
        && !trial.isExample()
        && (!trial.altered() || unaltered.contains(answer))
        && !trial.evidence().expects(answer);
  }

  /** The same verdict, without the answers that must not be shown. */
  public Verdict apply(Verdict verdict) {
    List<Result> shown = new ArrayList<>();
    for (Result result : verdict.results()) {
      Optional<String> answer = result.answer();
      boolean hidden = answer.isPresent() && hides(verdict.trial(), result.engine(), answer.get());
      shown.add(hidden ? withoutAnswer(result) : result);
    }
    return new Verdict(verdict.trial(), shown, verdict.votes());
  }

  /** The message goes too, since it may quote the answer. */
  private static Result withoutAnswer(Result result) {
    String message =
        switch (result.status()) {
          case FAIL -> "its answer contradicts what is stored for this input; --reveal shows it";
          case DISAGREE -> "its answer differs from another engine's; --reveal shows it";
          default -> HIDDEN;
        };
    return new Result(
        result.engine(),
        new Attempt(Attempt.Kind.HIDDEN, HIDDEN, result.attempt().nanos()),
        result.status(),
        result.counts(),
        Optional.of(message));
  }
}
