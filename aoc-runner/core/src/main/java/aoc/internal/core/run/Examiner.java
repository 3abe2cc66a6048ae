package aoc.internal.core.run;

import aoc.api.Input;
import aoc.api.Part;
import aoc.api.Progress;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.plan.Trial;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Gets one attempt out of an engine, by running it as often as that takes.
 *
 * <p>A solver with fields can do part 2 in two ways: alone, or after part 1 on the same instance.
 * Either is a fair way to write one, so the way that gives the known answer counts. If the two ways
 * differ, that is a <em>doubt</em>: it fails nothing, but keeps the answer from being stored or
 * sent.
 */
final class Examiner {
  /** A second run that takes this much longer than the first is taken to hang. */
  private static final int PATIENCE = 10;

  private static final Duration LEAST_PATIENCE = Duration.ofSeconds(5);

  private final Runner runner;
  private final Care care;
  private final boolean coversPartOne;
  private final Map<List<Object>, Attempt> partOnes = new HashMap<>();

  /** An attempt, and what speaks against it. */
  record Outcome(Attempt attempt, Optional<String> doubt) {}

  Examiner(Runner runner, Care care, List<Trial> trials) {
    this.runner = runner;
    this.care = care;
    this.coversPartOne = trials.stream().anyMatch(trial -> trial.part() == Part.ONE);
  }

  Outcome examine(Engine engine, Trial trial, Progress progress) {
    for (String parameter : trial.input().parameters().keySet()) {
      if (engine.defaultOf(parameter, trial.part()).isEmpty()) {
        return new Outcome(
            new Attempt(Attempt.Kind.DECLINED, "takes no parameter '" + parameter + "'", 0),
            Optional.empty());
      }
    }
    Input input = trial.input().withProgress(progress);
    List<Object> key = List.of(trial.puzzle(), engine.name(), input.text(), input.parameters());
    Attempt partOne = trial.part() == Part.TWO ? partOnes.remove(key) : null;
    boolean partOneBroke =
        partOne != null && partOne.answer().isEmpty() && partOne.kind() != Attempt.Kind.DECLINED;
    Task.Start start =
        partOne != null && partOne.stateful() && !partOneBroke
            ? Task.Start.AFTER_PART_ONE
            : Task.Start.ALONE;
    Attempt first =
        runner.attempt(
            new Task(
                engine,
                trial.part(),
                input,
                start,
                Optional.of(LEAST_PATIENCE)
                    .filter(
                        limit ->
                            trial.author() == Trial.Author.ADVISOR && engine.origin().isUsers())));
    if (trial.part() == Part.ONE) {
      partOnes.put(key, first);
    }

    boolean hasTwoWays =
        trial.part() == Part.TWO
            && !partOneBroke
            && (first.stateful() || start == Task.Start.AFTER_PART_ONE);
    boolean missed = trial.expected().isPresent() && !first.answer().equals(trial.expected());
    boolean real = !trial.isExample();
    Optional<Duration> patience =
        Optional.of(
            LEAST_PATIENCE.plusNanos(
                PATIENCE * (first.nanos() + (partOne == null ? 0 : partOne.nanos()))));
    if (hasTwoWays
        && (care == Care.QUICK
            ? missed && coversPartOne
            : real || (trial.author() != Trial.Author.ADVISOR && (missed || partOne != null)))) {
      return start == Task.Start.ALONE
          ? ofBothWays(
              trial,
              first,
              runner.attempt(
                  new Task(
                      engine,
                      Part.TWO,
                      input,
                      Task.Start.AFTER_PART_ONE,
                      real ? Optional.empty() : patience)))
          : ofBothWays(
              trial,
              runner.attempt(new Task(engine, Part.TWO, input, Task.Start.ALONE, patience)),
              first);
    }
    if (care == Care.TWICE && real && first.answer().isPresent() && engine.origin().isUsers()) {
      Attempt again = runner.attempt(new Task(engine, trial.part(), input, start, patience));
      if (!again.answer().equals(first.answer())) {
        return new Outcome(
            first,
            Optional.of("gave " + said(first) + ", and " + said(again) + " when it ran again"));
      }
    }
    return new Outcome(first, Optional.empty());
  }

  private static Outcome ofBothWays(Trial trial, Attempt alone, Attempt after) {
    if (alone.answer().equals(after.answer())) {
      return new Outcome(after, Optional.empty());
    }
    boolean aloneCounts =
        alone.answer().isPresent()
            && (alone.answer().equals(trial.expected()) || after.answer().isEmpty());
    return new Outcome(
        aloneCounts ? alone : after,
        Optional.of(
            "gave "
                + said(alone)
                + " for part 2 alone, but "
                + said(after)
                + " after part 1; look for a field that part 1 changes"));
  }

  private static String said(Attempt attempt) {
    return attempt.answer().map(Verdict::inOneLine).orElse("no answer (" + attempt.text() + ")");
  }
}
