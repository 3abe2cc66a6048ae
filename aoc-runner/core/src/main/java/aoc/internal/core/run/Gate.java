package aoc.internal.core.run;

import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.core.plan.Trial;
import aoc.internal.store.KnownAnswer;
import aoc.internal.store.Profile;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Decides whether an answer may be stored or sent. A wrong one in the store misjudges every later
 * run, and one that is sent costs a lock-out, so {@code record} and {@code submit} both ask here.
 *
 * @param examples the verdicts on the examples of this part
 */
public record Gate(Profile profile, PuzzleId puzzle, Part part, List<Verdict> examples) {
  /** The longest real answers have about 60 characters. */
  private static final int LONGEST = 200;

  /** What languages print for a missing or failed result. */
  private static final Set<String> NOTHING =
      Set.of(
          "none",
          "null",
          "nil",
          "nothing",
          "undefined",
          "nan",
          "inf",
          "-inf",
          "infinity",
          "-infinity",
          "true",
          "false",
          "todo",
          "error",
          "optional.empty");

  /** Why the first answer of a verdict should not count; empty if it should. */
  public Optional<String> objection(Verdict verdict) {
    String value = verdict.firstAnswer().orElseThrow();
    if (isAccepted(part, value)) {
      return Optional.empty();
    }
    if (verdict.commonAnswer().isEmpty()) {
      return verdict.results().stream()
          .filter(result -> result.status() == Status.DISAGREE || result.status() == Status.FAIL)
          .findFirst()
          .map(
              result ->
                  "the engines disagree ("
                      + result.message().orElse("")
                      + "); "
                      + verdict.shrinkAdvice()
                      + ", and --engine picks one");
    }
    // Two engines that agree outweigh a coincidence, and an example that the user did not choose.
    boolean seconded = verdict.votes() > 1;
    return malformed(value)
        .or(() -> verdict.doubts().stream().findFirst())
        .or(() -> failedExample(example -> !seconded || example.author() == Trial.Author.USER))
        .or(() -> seconded ? Optional.empty() : coincidence(value));
  }

  /** Why an answer that the user typed should not count; empty if it should. */
  public Optional<String> objection(String value) {
    return isAccepted(part, value)
        ? Optional.empty()
        : malformed(value).or(() -> coincidence(value));
  }

  private static Optional<String> malformed(String value) {
    if (value.length() > LONGEST && !value.contains("\n")) {
      return Optional.of("the answer has " + value.length() + " characters, which no real one has");
    }
    String why;
    if (value.contains("\n")) {
      return Optional.of("the answer is a picture with an unknown letter");
    } else if (NOTHING.contains(value.toLowerCase(Locale.ROOT))) {
      why = "programs print that when they have none";
    } else if (value.matches("[-+]?(\\d*\\.\\d+([eE][-+]?\\d+)?|\\d[eE][-+]\\d+)")) {
      why = "it is a floating-point number; compute with integers";
    } else if (!value.matches("[!-~&&[^\\[\\](){}<>\"'@]]+") || value.matches("[#.]+")) {
      why = "answers are one word of letters and digits, with no label, brackets or quotes";
    } else {
      return Optional.empty();
    }
    return Optional.of("'" + value + "' cannot be an answer: " + why);
  }

  private Optional<String> failedExample(Predicate<Trial> counts) {
    return examples.stream()
        .filter(example -> counts.test(example.trial()))
        .flatMap(
            example ->
                example.results().stream()
                    .filter(result -> result.status().isFailure())
                    .map(
                        result ->
                            result.engine().name()
                                + " fails "
                                + example.trial().label()
                                + ": "
                                + result.message().orElse("")))
        .findFirst();
  }

  private Optional<String> coincidence(String value) {
    if (part == Part.TWO && isAccepted(Part.ONE, value)) {
      return Optional.of(value + " is the answer to part 1");
    }
    String text = profile.inputs().get(puzzle).map(Input::text).orElse("");
    return examples.stream()
        .map(Verdict::trial)
        .filter(
            example ->
                example.isBinding()
                    && example.expected().equals(Optional.of(value))
                    && !example.input().text().equals(text))
        .findFirst()
        .map(example -> value + " is the answer to " + example.label());
  }

  private boolean isAccepted(Part which, String value) {
    KnownAnswer known = profile.answers().of(puzzle).get(which);
    return known != null
        && known.standing() == KnownAnswer.Standing.CONFIRMED
        && known.value().equals(value);
  }
}
