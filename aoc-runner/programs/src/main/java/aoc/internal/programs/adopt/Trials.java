package aoc.internal.programs.adopt;

import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.kit.AnswerText;
import aoc.internal.programs.Printed;
import aoc.internal.programs.Recipe;
import aoc.internal.programs.Stage;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The runs of one day while it is adopted. Both parts ask for the same runs, so each is made once.
 */
final class Trials {
  /**
   * A program may hang on an input of another shape, so it gets only this many times its usual
   * time.
   */
  private static final int PATIENCE = 4;

  private static final Duration LEAST_PATIENCE = Duration.ofSeconds(3);

  private final Stage stage;
  private final Duration limit;
  private final Map<String, String> variables;
  private final Map<List<Object>, Stage.Probe> probes = new HashMap<>();
  private final Map<List<Object>, Printed> runs = new HashMap<>();
  private Duration longest = Duration.ZERO;

  Trials(Stage stage, PuzzleId puzzle, Duration limit) {
    this.stage = stage;
    this.limit = limit;
    this.variables = Map.of("year", "" + puzzle.year(), "day", "" + puzzle.day());
  }

  Stage.Probe probe(Recipe recipe, Specimen specimen) {
    return probes.computeIfAbsent(
        List.of(recipe, specimen.text()),
        key -> {
          stage.prepare(recipe, specimen.text());
          long start = System.nanoTime();
          Stage.Probe probe = stage.probe(recipe, specimen.text(), variables, limit);
          if (!probe.printed().timedOut()) {
            longest =
                Collections.max(List.of(longest, Duration.ofNanos(System.nanoTime() - start)));
          }
          return probe;
        });
  }

  Printed run(Recipe recipe, Specimen specimen) {
    Duration allowed =
        specimen.isReal() ? limit : LEAST_PATIENCE.plus(longest.multipliedBy(PATIENCE));
    return runs.computeIfAbsent(
        List.of(recipe.withoutPattern(), specimen.text()),
        key -> stage.run(recipe, specimen.text(), variables, allowed));
  }

  /** The answer that a recipe gives, just as an engine made from it would. */
  Optional<String> answer(Recipe recipe, Part part, Specimen specimen) {
    return recipe.pattern().pick(run(recipe, specimen), part).map(AnswerText::read);
  }

  boolean isRight(Recipe recipe, Part part, Specimen specimen) {
    return specimen.answer(part).isPresent()
        && answer(recipe, part, specimen).equals(specimen.answer(part));
  }
}
