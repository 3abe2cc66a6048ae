package aoc.internal.programs.adopt;

import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.programs.AnswerPattern;
import aoc.internal.programs.Printed;
import aoc.internal.programs.Recipe;
import aoc.internal.programs.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One right answer proves little: the program may hold that very input in its code, or the number
 * may have turned up by chance in its tracing. So a recipe is also tried on other inputs.
 */
final class CrossCheck {
  /** With more lines than this that fit a pattern, they are taken for tracing. */
  private static final int FEW_LINES = 4;

  private final Trials trials;
  private final PuzzleId puzzle;
  private final Part part;
  private final Specimen first;
  private final List<Specimen> others;

  CrossCheck(Trials trials, PuzzleId puzzle, Part part, Specimen first, List<Specimen> all) {
    this.trials = trials;
    this.puzzle = puzzle;
    this.part = part;
    this.first = first;
    this.others = all.stream().filter(other -> !other.equals(first)).toList();
  }

  /** The recipe with the pattern that holds up best; empty if the answer showed only by chance. */
  Optional<Recipe> withPattern(Recipe recipe) {
    Printed printed = trials.run(recipe, first);
    List<AnswerPattern> patterns = Sightings.of(printed, puzzle, part, first);
    Optional<Specimen> second =
        others.stream().filter(other -> other.answer(part).isPresent()).findFirst();
    if (second.isEmpty()) {
      return patterns.stream().findFirst().map(recipe::with);
    }
    return Stream.of(recipe, recipe.with(Setting.FINAL_NEWLINE, !recipe.keepsFinalNewline()))
        .flatMap(each -> patterns.stream().map(each::with))
        .filter(
            each -> trials.isRight(each, part, second.get()) && trials.isRight(each, part, first))
        .findFirst()
        .or(
            () ->
                patterns.stream()
                    .filter(
                        pattern ->
                            pattern.line() == -1
                                || pattern.all(printed).size() <= FEW_LINES
                                || first.answer(part).orElseThrow().length() > FEW_LINES)
                    .findFirst()
                    .map(recipe::with));
  }

  /** Whether it gives the first input's answer where that cannot be right. */
  boolean ignoresInput(Recipe recipe) {
    Optional<String> answer = first.answer(part);
    List<Specimen> decoys = new ArrayList<>(others);
    decoys.removeIf(other -> other.answer(part).isEmpty() || other.answer(part).equals(answer));
    decoys.add(new Specimen("", "", Map.of()));
    for (Specimen decoy : decoys) {
      Optional<String> given = trials.answer(recipe, part, decoy);
      if (given.isPresent() || trials.run(recipe, decoy).timedOut()) {
        return given.equals(answer);
      }
    }
    return false; // It failed on each of them, so it does read.
  }

  /** The adopted part, with what the user should know about it. */
  Finding finding(Recipe recipe) {
    for (Specimen other : others) {
      if (other.isReal()
          && other.answer(part).isPresent()
          && !trials.isRight(recipe, part, other)) {
        return Finding.differing(
            puzzle,
            part,
            recipe,
            "it is right on " + first.name() + ", but not on " + other.name());
      }
    }
    String remark =
        recipe.words(Setting.INPUT).stream()
            .filter(InputPlaces::isExample)
            .findFirst()
            .map(place -> "the input takes the place of its example, " + place)
            .orElse("");
    return Finding.adopted(puzzle, part, recipe, remark);
  }
}
