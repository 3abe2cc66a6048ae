package aoc.internal.programs.adopt;

import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.ProgramException;
import aoc.internal.programs.Recipe;
import aoc.internal.programs.Setting;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Learns the recipe of each part, by running the day's starts on an input whose answers are known.
 * One person's days tend to work alike, so what worked for one day is tried first on the next.
 */
final class Learner {
  /** A start that read an input, but did not print its answer. */
  private record Miss(Start start, Specimen specimen, Recipe fed) {}

  /** What the search for one part has met. */
  private record Search(Part part, List<Setback> setbacks, List<Miss> misses) {}

  private final Repository repository;
  private final Set<List<Object>> provenStyles = new HashSet<>();
  private final Set<List<Object>> hangingStyles = new HashSet<>();
  private final Set<String> provenLaunchers = new HashSet<>();
  private boolean usualNewline;

  Learner(Repository repository, boolean usualNewline) {
    this.repository = repository;
    this.usualNewline = usualNewline;
  }

  /** Right parts come first, since they show how a wrong one is started. */
  List<Finding> learn(
      PuzzleId puzzle, List<Start> starts, List<Specimen> specimens, Trials trials) {
    List<Supplier<Finding>> findings = new ArrayList<>();
    for (Part part : puzzle.parts()) {
      Search search = new Search(part, new ArrayList<>(), new ArrayList<>());
      Optional<Finding> found = findRight(puzzle, search, starts, specimens, trials);
      findings.add(
          () ->
              found
                  .or(() -> findWrong(puzzle, search, specimens, trials))
                  .orElseGet(
                      () -> Finding.notAdopted(puzzle, part, why(puzzle, search, specimens))));
    }
    return findings.stream().map(Supplier::get).toList();
  }

  private Optional<Finding> findRight(
      PuzzleId puzzle, Search search, List<Start> starts, List<Specimen> specimens, Trials trials) {
    Part part = search.part();
    for (Specimen specimen : specimens) {
      if (specimen.isReal()
          && specimen.answer(part).isPresent()
          && !search.setbacks().contains(Setback.TOO_SLOW)) {
        CrossCheck check = new CrossCheck(trials, puzzle, part, specimen, specimens);
        for (Start start : inOrder(starts, part)) {
          try {
            FeedSearch feed =
                new FeedSearch(
                    repository, trials, puzzle, part, specimen, repository.withLibraries(start));
            Optional<Recipe> recipe = tryOut(start, feed, check, search);
            if (recipe.isPresent()) {
              return Optional.of(check.finding(recipe.get()));
            }
            feed.fed().ifPresent(fed -> search.misses().add(new Miss(start, specimen, fed)));
          } catch (ProgramException e) {
            note(search, start, Setback.of(e, start.recipe()));
          }
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Recipe> tryOut(Start start, FeedSearch feed, CrossCheck check, Search search) {
    Optional<Recipe> fed = feed.find(usualNewline);
    Optional<Recipe> recipe = fed.flatMap(check::withPattern);
    if (recipe.isPresent() && !check.ignoresInput(recipe.get())) {
      remember(start, recipe.get());
      return recipe;
    }
    Setback setback =
        recipe.isPresent()
            ? Setback.ofIgnoredInput(repository.codeBehind(start.source()), repository.tree())
            : fed.isPresent() ? Setback.NO_ANSWER : feed.setback();
    note(search, start, setback);
    if (setback.equals(Setback.TOO_SLOW) && start.kind() == Start.Kind.LAUNCHER) {
      hangingStyles.add(start.style());
    }
    return Optional.empty();
  }

  /** A program that runs all days may have failed at any of them. */
  private static void note(Search search, Start start, Setback setback) {
    if (start.surelyRunsItsDay() || search.setbacks().isEmpty()) {
      search.setbacks().add(setback);
    }
  }

  /** A day that may be another year's, or a launcher that may run another day, proves nothing. */
  private Optional<Finding> findWrong(
      PuzzleId puzzle, Search search, List<Specimen> specimens, Trials trials) {
    Part part = search.part();
    return search.misses().stream()
        .filter(miss -> !miss.start().isForAnother(part))
        .filter(miss -> repository.isSureOfYear(miss.fed().text(Setting.FILES)))
        .filter(miss -> isTrusted(miss.start()) || miss.start().surelyRunsItsDay())
        .sorted(Comparator.comparing(miss -> !isTrusted(miss.start())))
        .flatMap(
            miss ->
                new WrongAnswer(trials, puzzle, part, miss.specimen(), specimens)
                    .find(miss.fed(), miss.start().isForOnePart()).stream())
        .findFirst();
  }

  private boolean isTrusted(Start start) {
    return provenStyles.contains(start.style());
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
                isTrusted(start)
                    || !(provenLaunchers.contains(start.source())
                        || hangingStyles.contains(start.style())))
        .filter(start -> start.kind() == Start.Kind.ITSELF || !start.isForAnother(part))
        .sorted(
            Comparator.comparing((Start start) -> start.isForAnother(part))
                .thenComparing(start -> start.kind() != Start.Kind.ITSELF)
                .thenComparing(start -> !isTrusted(start)))
        .toList();
  }

  private Setback why(PuzzleId puzzle, Search search, List<Specimen> specimens) {
    if (!search.setbacks().isEmpty()) {
      return Collections.max(search.setbacks(), Comparator.comparing(Setback::progress));
    }
    String which = puzzle.year() + " " + puzzle.day();
    if (specimens.stream().noneMatch(Specimen::isReal)) {
      return Setback.beforeRunning("there is no input to try it on: aoc input fetch " + which, "");
    }
    if (specimens.stream()
        .noneMatch(each -> each.isReal() && each.answer(search.part()).isPresent())) {
      return Setback.beforeRunning(
          "no answer is known to look for: aoc answer set "
              + which
              + " "
              + search.part().number()
              + " VALUE",
          "");
    }
    String reason =
        repository.sourcesOf(puzzle).stream()
            .flatMap(
                file ->
                    Repository.objection(file).map(why -> file + " was not run: " + why).stream())
            .findFirst()
            .orElse(
                "found no way to start it: no main, no launcher, and no function named like a part");
    return Setback.beforeRunning(reason, Setting.COMMAND.key());
  }
}
