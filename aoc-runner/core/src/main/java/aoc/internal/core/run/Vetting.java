package aoc.internal.core.run;

import aoc.api.Part;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.verdict.Attempt;
import aoc.internal.core.verdict.Gate;
import aoc.internal.core.verdict.Hiding;
import aoc.internal.core.verdict.Result;
import aoc.internal.core.verdict.Trial;
import aoc.internal.core.verdict.Verdict;
import aoc.internal.store.KnownAnswer;
import aoc.internal.store.Profile;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * One part, run and put to the {@link Gate}: what {@code record} and {@code submit} both act on.
 *
 * @param verdicts those on the examples, and one on the real input
 * @param objection why the default engine has no answer that may be stored or sent
 */
public record Vetting(List<Verdict> verdicts, Optional<String> objection) {
  public static final String NOT_YOURS =
      "that would be the bundled solver's answer, not your solver's; --reveal allows it";

  /** A second run that takes this many times as long as the first is taken to hang. */
  private static final int PATIENCE = 10;

  private static final Duration LEAST_PATIENCE = Duration.ofSeconds(5);

  /** Runs the trials of one part: its examples, and one real input. */
  public static Vetting of(Runner runner, Terminal terminal, Profile profile, List<Trial> trials) {
    List<Verdict> verdicts = new Pipeline(runner, terminal).run(trials, verdict -> {});
    return of(gate(profile, trials), verdicts, again(runner, Gate.real(verdicts)));
  }

  /** From what has been run already; {@code again} is the outcome of {@link #again}. */
  public static Vetting of(Gate gate, List<Verdict> verdicts, Attempt again) {
    Result first = Gate.real(verdicts).first();
    return new Vetting(
        verdicts, first.answer().isEmpty() ? first.message() : gate.objection(verdicts, again));
  }

  /** A second run of the default engine, if it is the user's and gave an answer; else its first. */
  public static Attempt again(Runner runner, Verdict real) {
    Result first = real.first();
    if (first.answer().isEmpty() || !first.engine().isYours()) {
      return first.attempt();
    }
    Duration limit = LEAST_PATIENCE.plusNanos(PATIENCE * first.attempt().nanos());
    return runner.attempt(
        new Task(first.engine(), real.trial().part(), real.trial().input(), Optional.of(limit)));
  }

  /** What the user may see of it. An answer that they may not see is neither stored nor sent. */
  public Vetting shown(Hiding hiding) {
    List<Verdict> shown = verdicts.stream().map(hiding::apply).toList();
    Result first = Gate.real(shown).first();
    return new Vetting(shown, first.isHidden() ? Optional.of(NOT_YOURS) : objection);
  }

  public Verdict real() {
    return Gate.real(verdicts);
  }

  /** What speaks against the answer, but stops nothing. */
  public List<String> misses() {
    return Gate.misses(verdicts);
  }

  /** The gate for the trials of one part. */
  public static Gate gate(Profile profile, List<Trial> trials) {
    Trial real = trials.stream().filter(trial -> !trial.isExample()).findFirst().orElseThrow();
    Optional<String> partOne =
        Optional.ofNullable(profile.answers().of(real.puzzle()).get(Part.ONE))
            .filter(known -> real.part() == Part.TWO)
            .map(KnownAnswer::value);
    return new Gate(real, trials.stream().filter(Trial::isExample).toList(), partOne);
  }
}
