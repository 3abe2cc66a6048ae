package aoc.internal.cli.site;

import aoc.api.ExitStatus;
import aoc.internal.core.run.Vetting;
import aoc.internal.core.verdict.Gate;
import aoc.internal.core.verdict.Hiding;
import aoc.internal.core.verdict.Result;
import aoc.internal.core.verdict.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The answer to submit, and what speaks against it.
 *
 * @param value the answer, or nothing
 * @param refusal why there is none, or why it should not be sent; {@code status} is then the exit
 *     status
 * @param misses what speaks against it, but stops nothing
 */
public record Finding(
    String value, Optional<String> refusal, ExitStatus status, List<String> misses) {
  /** The last day's second star is claimed with any answer. */
  public static final Finding CLAIM = of("done", Optional.empty(), List.of());

  public static Finding none(ExitStatus status, String why) {
    return new Finding("", Optional.of(why), status, List.of());
  }

  public static Finding of(String value, Optional<String> objection, List<String> misses) {
    if (value.contains("\n")) {
      return none(
          ExitStatus.FAILED,
          "the answer is a picture with an unknown letter:\n"
              + value
              + "\nRead it, and give it with 'aoc submit --answer'");
    }
    return new Finding(value, objection, ExitStatus.FAILED, misses);
  }

  /** The answer is the default engine's; the others can only object to it. */
  public static Finding of(Vetting vetting, Hiding hiding) {
    Verdict verdict = vetting.real();
    Result first = verdict.first();
    // It may be no secret, having been recorded, but the star would still not be yours.
    boolean answered = first.isHidden() || first.answer().isPresent();
    if (answered && !first.engine().isYours() && hiding.isOn()) {
      return none(ExitStatus.FAILED, Vetting.NOT_YOURS);
    }
    if (first.answer().isEmpty()) {
      return none(
          verdict.badInput().isPresent() ? ExitStatus.BAD_INPUT : ExitStatus.FAILED,
          first.engine().name() + " gave no answer: " + first.attempt().text());
    }
    List<String> misses =
        Stream.concat(Gate.refusal(verdict).stream(), vetting.misses().stream()).toList();
    return of(first.answer().get(), vetting.objection(), misses);
  }
}
