package aoc.internal.programs.adopt;

import static java.util.Objects.requireNonNull;

import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.programs.Placeholders;
import aoc.internal.programs.Printed;
import aoc.internal.programs.Recipe;
import aoc.internal.programs.Setting;
import aoc.internal.programs.SourceTree;
import aoc.internal.programs.Stage;
import aoc.internal.programs.language.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds out how one start takes its input. It puts the input in every place that might be right,
 * all at once, and adds whichever the program then says it misses. Once the right answer shows, it
 * keeps only the places that are needed.
 */
final class FeedSearch {
  private static final int MOST_ROUNDS = 4;
  private static final Specimen NOTHING = new Specimen("", "", Map.of());

  private final Repository repository;
  private final Trials trials;
  private final PuzzleId puzzle;
  private final Part part;
  private final Specimen specimen;
  private final Start start;

  /** The run that came nearest to working. */
  private @Nullable Try nearest;

  private record Try(Recipe recipe, Stage.Probe probe) {
    boolean readInput() {
      return !probe.read().isEmpty();
    }
  }

  FeedSearch(
      Repository repository,
      Trials trials,
      PuzzleId puzzle,
      Part part,
      Specimen specimen,
      Start start) {
    this.repository = repository;
    this.trials = trials;
    this.puzzle = puzzle;
    this.part = part;
    this.specimen = specimen;
    this.start = start;
  }

  /**
   * A recipe, still without a pattern, under which the start prints the right answer.
   *
   * @param usualNewline whether to try first with the input's final newline, or without
   */
  Optional<Recipe> find(boolean usualNewline) {
    Recipe base =
        start
            .recipe()
            .filled(Placeholders.of(puzzle, part))
            .with(Setting.FINAL_NEWLINE, usualNewline);
    for (String folder : folders()) {
      InputPlaces places = new InputPlaces(repository, puzzle, start, folder);
      Recipe inFolder = base.with(Setting.FOLDER, folder);
      for (Recipe guess : guesses(inFolder, places)) {
        Try attempt = followComplaints(guess, places);
        if (nearest == null
            || attempt.probe().printed().timedOut()
            || (attempt.readInput() && !nearest.readInput())) {
          nearest = attempt;
        }
        if (!showsAnswer(attempt.probe().printed())
            && attempt.readInput()
            && !attempt.probe().printed().timedOut()) {
          attempt = attempt(attempt.recipe().with(Setting.FINAL_NEWLINE, !usualNewline));
        }
        Optional<Recipe> found =
            showsAnswer(attempt.probe().printed()) ? narrowed(attempt) : Optional.empty();
        if (found.isPresent() || nearest.probe().printed().timedOut()) {
          return found;
        }
      }
      if (nearest != null && nearest.readInput() && nearest.probe().printed().succeeded()) {
        break; // The folder is right, so the answer is not.
      }
    }
    return Optional.empty();
  }

  /** After {@link #find} found nothing: a recipe under which it at least read the input. */
  Optional<Recipe> fed() {
    return Optional.ofNullable(nearest)
        .filter(best -> best.readInput() && !best.probe().printed().timedOut())
        .map(
            best -> {
              List<String> places = new ArrayList<>(best.recipe().words(Setting.INPUT));
              places.retainAll(best.probe().read());
              return best.recipe().with(Setting.INPUT, places);
            });
  }

  /** Why {@link #find} found nothing. */
  Setback setback() {
    Try best = requireNonNull(nearest);
    Printed printed = best.probe().printed();
    if (printed.timedOut()) {
      return Setback.TOO_SLOW;
    }
    if (!printed.succeeded() || printed.complaint().isPresent()) {
      return Setback.of(best.probe(), best.recipe(), repository.tree());
    }
    if (!best.readInput()) {
      return Setback.ofIgnoredInput(repository.codeBehind(start.source()), repository.tree());
    }
    boolean isConstant = trials.probe(best.recipe(), NOTHING).printed().out().equals(printed.out());
    return isConstant ? Setback.CONSTANT : Setback.NO_ANSWER;
  }

  /** The root, the day's own folder, and the folder of its project. */
  private List<String> folders() {
    String file = start.recipe().text(Setting.FILES);
    if (start.recipe().words(Setting.COMMAND).contains(start.source())) {
      return List.of("."); // The command names its launcher from the root.
    }
    Optional<String> project =
        repository
            .tree()
            .nearest(
                file,
                "Cargo.toml",
                "go.mod",
                "pom.xml",
                "build.gradle",
                "build.gradle.kts",
                "package.json",
                "CMakeLists.txt");
    return Stream.concat(Stream.of("file", file), project.stream())
        .map(SourceTree::folderOf)
        .distinct()
        .toList();
  }

  private List<Recipe> guesses(Recipe recipe, InputPlaces places) {
    List<String> guessed = places.guessed();
    Recipe asArgument =
        recipe.with(
            Setting.INPUT,
            InputPlaces.compatible(Stream.concat(Stream.of("input.txt"), guessed.stream())));
    if (recipe.words(Setting.ARGUMENTS).contains("{input}")) {
      return List.of(asArgument);
    }
    List<Recipe> guesses = new ArrayList<>(List.of(recipe.with(Setting.INPUT, guessed)));
    if (start.kind() == Start.Kind.ITSELF) {
      Language language = repository.languageOf(start.source()).orElseThrow();
      for (List<String> arguments :
          Arguments.ofDay(language, repository.codeBehind(start.source()))) {
        Recipe given = arguments.contains("{input}") ? asArgument : guesses.get(0);
        guesses.add(given.with(Setting.ARGUMENTS, arguments).filled(Placeholders.of(puzzle, part)));
      }
      if (!places.examples().isEmpty()) {
        guesses.add(recipe.with(Setting.INPUT, places.examples()));
      }
    }
    if (!start.surelyRunsItsDay()) { // The other days that it runs need inputs too.
      guesses.add(0, guesses.get(0).with(Setting.KEEP, places.ofOtherDays()));
    }
    return guesses.stream().distinct().toList();
  }

  private Try followComplaints(Recipe guess, InputPlaces places) {
    Try attempt = attempt(guess);
    for (int round = 1;
        round < MOST_ROUNDS
            && !showsAnswer(attempt.probe().printed())
            && !attempt.probe().printed().timedOut();
        round++) {
      List<String> given = attempt.recipe().words(Setting.INPUT);
      List<String> missed = places.missedIn(attempt.probe().printed());
      if (given.containsAll(missed)) {
        break;
      }
      Recipe recipe = attempt.recipe();
      if (attempt.readInput() && missed.stream().allMatch(places::isSharedData)) {
        List<String> kept =
            Stream.concat(recipe.words(Setting.KEEP).stream(), missed.stream()).toList();
        attempt = attempt(recipe.with(Setting.KEEP, kept));
      } else {
        // The first place stays first, since it is the one that {input} names.
        Stream<String> more = Stream.of(given.subList(0, 1), missed, given).flatMap(List::stream);
        attempt = attempt(recipe.with(Setting.INPUT, InputPlaces.compatible(more)));
      }
    }
    return attempt;
  }

  private Try attempt(Recipe recipe) {
    return new Try(recipe, trials.probe(recipe, specimen));
  }

  private Optional<Recipe> narrowed(Try attempt) {
    Recipe recipe = attempt.recipe();
    List<String> read = attempt.readInput() ? attempt.probe().read() : recipe.words(Setting.INPUT);
    return Stream.of(read, recipe.words(Setting.INPUT))
        .filter(places -> works(recipe, places))
        .findFirst()
        .map(places -> recipe.with(Setting.INPUT, halved(recipe, places)));
  }

  private List<String> halved(Recipe recipe, List<String> places) {
    int middle = places.size() / 2;
    if (middle > 0) {
      for (List<String> half :
          List.of(places.subList(0, middle), places.subList(middle, places.size()))) {
        if (works(recipe, half)) {
          return halved(recipe, half);
        }
      }
    }
    return List.copyOf(places);
  }

  private boolean works(Recipe recipe, List<String> places) {
    return showsAnswer(trials.run(recipe.with(Setting.INPUT, places), specimen));
  }

  private boolean showsAnswer(Printed printed) {
    return !Sightings.of(printed, puzzle, part, specimen).isEmpty();
  }
}
