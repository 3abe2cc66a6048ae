package aoc.internal.programs.adopt;

import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.ProgramException;
import aoc.internal.programs.Recipe;
import aoc.internal.programs.Setting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Learns the recipe of each part, by running the day's starts on an input whose answers are known.
 * One person's days tend to work alike, so what worked for one day is tried first on the next.
 */
final class Learner {
  private final Repository repository;
  private final Set<List<Object>> provenStyles = new HashSet<>();
  private final Set<List<Object>> hangingStyles = new HashSet<>();
  private final Set<String> provenLaunchers = new HashSet<>();
  private boolean usualNewline;

  Learner(Repository repository, boolean usualNewline) {
    this.repository = repository;
    this.usualNewline = usualNewline;
  }

  Finding learn(
      PuzzleId puzzle, Part part, List<Start> starts, List<Specimen> specimens, Trials trials) {
    List<Setback> setbacks = new ArrayList<>();
    for (Specimen specimen : specimens) {
      if (specimen.isReal()
          && specimen.answer(part).isPresent()
          && !setbacks.contains(Setback.TOO_SLOW)) {
        CrossCheck check = new CrossCheck(trials, puzzle, part, specimen, specimens);
        for (Start start : inOrder(starts, part)) {
          FeedSearch search = new FeedSearch(repository, trials, puzzle, part, specimen, start);
          Optional<Recipe> recipe = tryOut(start, search, check, setbacks);
          if (recipe.isPresent()) {
            return new Finding(puzzle, part, recipe, check.warning(recipe.get()), "");
          }
        }
      }
    }
    Setback setback =
        setbacks.isEmpty() ? whyNothingRan(puzzle, part, starts, specimens) : setbacks.get(0);
    return new Finding(puzzle, part, Optional.empty(), setback.reason(), setback.key());
  }

  private Optional<Recipe> tryOut(
      Start start, FeedSearch search, CrossCheck check, List<Setback> setbacks) {
    try {
      Optional<Recipe> fed = search.find(usualNewline);
      Optional<Recipe> recipe = fed.flatMap(check::withPattern);
      if (recipe.isPresent() && !check.ignoresInput(recipe.get())) {
        remember(start, recipe.get());
        return recipe;
      }
      Setback setback =
          recipe.isPresent()
              ? Setback.IGNORES_INPUT
              : fed.isPresent() ? Setback.NO_ANSWER : search.setback();
      setbacks.add(setback);
      if (setback.equals(Setback.TOO_SLOW) && start.kind() == Start.Kind.LAUNCHER) {
        hangingStyles.add(start.style());
      }
    } catch (ProgramException e) {
      setbacks.add(
          new Setback(
              "" + e.getMessage(),
              (start.recipe().runsOnJvm() ? Setting.LIBRARIES : Setting.BUILD).key()));
    }
    return Optional.empty();
  }

  private void remember(Start start, Recipe recipe) {
    usualNewline = recipe.keepsFinalNewline();
    provenStyles.add(start.style());
    if (start.kind() == Start.Kind.LAUNCHER) {
      provenLaunchers.add(start.source());
    }
  }

  private List<Start> inOrder(List<Start> starts, Part part) {
    return starts.stream()
        .filter(
            start ->
                provenStyles.contains(start.style())
                    || !(provenLaunchers.contains(start.source())
                        || hangingStyles.contains(start.style())))
        .filter(start -> start.kind() == Start.Kind.ITSELF || !start.isForAnother(part))
        .sorted(
            Comparator.comparing((Start start) -> start.isForAnother(part))
                .thenComparing(start -> start.kind() != Start.Kind.ITSELF)
                .thenComparing(start -> !provenStyles.contains(start.style())))
        .toList();
  }

  private Setback whyNothingRan(
      PuzzleId puzzle, Part part, List<Start> starts, List<Specimen> specimens) {
    String which = puzzle.year() + " " + puzzle.day();
    if (inOrder(starts, part).isEmpty()) {
      return repository.sourcesOf(puzzle).stream()
          .flatMap(
              file ->
                  repository
                      .objection(file)
                      .map(why -> new Setback(file + " was not run: " + why, Setting.COMMAND.key()))
                      .stream())
          .findFirst()
          .orElse(new Setback("found no way to start it", Setting.COMMAND.key()));
    }
    return specimens.stream().noneMatch(Specimen::isReal)
        ? new Setback("there is no input to try it on: aoc input fetch " + which, "")
        : new Setback(
            "no answer is known to look for: aoc answer set "
                + which
                + " "
                + part.number()
                + " VALUE",
            "");
  }
}
