package aoc.internal.programs.adopt;

import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.programs.AnswerPattern;
import aoc.internal.programs.Printed;
import aoc.internal.programs.Recipe;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds where a day prints its answer, when that answer is wrong and so cannot be looked for. An
 * answer <em>follows the input</em>: it is the same in two runs on one input, unlike a timing, and
 * is another on another input, unlike a heading. Of the values that do, it is the one that is right
 * on some other input, or that is labelled with the part, or that stands in the part's place.
 */
final class WrongAnswer {
  private static final Pattern NUMBER =
      Pattern.compile("(?<![\\w.])-?\\d+(?!\\w|\\.[1-9]|\\s?(?:[nmu\\u00b5\\u03bc]?s|sec\\w*)\\b)");
  private static final Pattern LAST_WORD = Pattern.compile("[\\w,=-]+(?=\\W*$)");
  private static final int LAST_LINES = 12;

  /** A value that follows the input, its whole line, and the recipe that picks it. */
  private record Value(String text, String line, Recipe recipe) {}

  private final Trials trials;
  private final PuzzleId puzzle;
  private final Part part;
  private final Specimen real;
  private final List<Specimen> others;

  WrongAnswer(Trials trials, PuzzleId puzzle, Part part, Specimen real, List<Specimen> all) {
    this.trials = trials;
    this.puzzle = puzzle;
    this.part = part;
    this.real = real;
    this.others =
        Stream.concat(
                all.stream().filter(other -> !other.equals(real)), Stream.of(real.firstHalf()))
            .toList();
  }

  /**
   * The part as differing; empty if nothing that it prints can be taken for its answer.
   *
   * @param fed a recipe under which it reads the input
   * @param printsOnePart whether it was started for this part alone
   */
  Optional<Finding> find(Recipe fed, boolean printsOnePart) {
    Printed printed = trials.run(fed, real);
    List<Value> values = valuesThatFollow(fed, printed);
    return rightElsewhere(values)
        .or(() -> labelledOrInPlace(values, printsOnePart))
        .map(
            value ->
                Finding.differing(
                    puzzle,
                    part,
                    value.recipe(),
                    "it prints '"
                        + value.line()
                        + "' on "
                        + real.name()
                        + ", which is not the known answer"))
        .or(() -> printed.succeeded() ? Optional.empty() : rightUntilItCrashes(fed, printed));
  }

  /** In the order in which they are printed. */
  private List<Value> valuesThatFollow(Recipe fed, Printed printed) {
    Pattern shape = real.answer(part).orElseThrow().matches("-?\\d+") ? NUMBER : LAST_WORD;
    // After a crash, the numbers on stderr are those of its message.
    List<String> lines =
        (printed.succeeded() ? printed.lines() : printed.out().stream())
            .filter(line -> !line.isBlank() && line.length() <= AnswerPattern.LONGEST_LINE)
            .toList();
    List<Value> values = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (String line : lines.subList(Math.max(0, lines.size() - LAST_LINES), lines.size())) {
      for (MatchResult found : shape.matcher(line).results().toList()) {
        String text = found.group();
        if (seen.add(text)) {
          Sightings.of(printed, puzzle, part, real.answering(part, text)).stream()
              .map(fed::with)
              .filter(recipe -> follows(recipe, text))
              .min(Comparator.comparing(recipe -> !isRightElsewhere(recipe)))
              .ifPresent(recipe -> values.add(new Value(text, line.strip(), recipe)));
        }
      }
    }
    return values;
  }

  private boolean follows(Recipe recipe, String text) {
    Printed again = trials.probe(recipe.withoutPattern(), real).printed();
    return recipe.pattern().pick(again, part).equals(Optional.of(text))
        && others.stream()
            .anyMatch(
                other ->
                    trials
                        .answer(recipe, part, other)
                        .filter(given -> !given.equals(text))
                        .isPresent());
  }

  private Optional<Value> rightElsewhere(List<Value> values) {
    return values.stream()
        .filter(value -> mayBeThisParts(value) && isRightElsewhere(value.recipe()))
        .findFirst();
  }

  private boolean isRightElsewhere(Recipe recipe) {
    return others.stream().anyMatch(other -> trials.isRight(recipe, part, other));
  }

  private Optional<Value> labelledOrInPlace(List<Value> values, boolean printsOnePart) {
    List<Value> labelled =
        values.stream().filter(value -> labelOf(value) == part.number()).toList();
    List<Value> choice =
        labelled.isEmpty() ? values.stream().filter(this::looksLikeAnAnswer).toList() : labelled;
    int place = !labelled.isEmpty() || printsOnePart ? choice.size() - 1 : part.number() - 1;
    // Among more than two, the others are tracing, and nothing tells them from the answers.
    boolean isClear = !labelled.isEmpty() || choice.size() <= 2;
    return isClear && place >= 0 && place < choice.size()
        ? Optional.of(choice.get(place)).filter(this::mayBeThisParts)
        : Optional.empty();
  }

  /** A slip seldom makes an answer much shorter, while tracing such as "crabs: 1000" often is. */
  private boolean looksLikeAnAnswer(Value value) {
    return value.line().equals(value.text())
        || real.answers().values().stream()
            .anyMatch(known -> value.text().length() >= known.length() - 1);
  }

  private boolean mayBeThisParts(Value value) {
    return List.of(0, part.number()).contains(labelOf(value))
        && !real.answers().containsValue(value.text());
  }

  private static int labelOf(Value value) {
    return Sightings.partNamedIn(value.recipe().pattern());
  }

  private Optional<Finding> rightUntilItCrashes(Recipe fed, Printed crash) {
    List<Specimen> answered =
        others.stream().filter(other -> other.answer(part).isPresent()).toList();
    for (Specimen other : answered) {
      Printed printed = trials.run(fed, other);
      for (AnswerPattern pattern : Sightings.of(printed, puzzle, part, other)) {
        // What it prints before the crash as well is its own example's answer, or a heading.
        if (printed.succeeded() && !pattern.all(crash).contains(other.answer(part).orElseThrow())) {
          return Optional.of(
              Finding.differing(
                  puzzle, part, fed.with(pattern), "on " + real.name() + " it " + crash.story()));
        }
      }
    }
    return Optional.empty();
  }
}
