package aoc.internal.cli.site;

import static java.util.stream.Collectors.joining;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.Runners;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.plan.UserExamples;
import aoc.internal.core.run.Runner;
import aoc.internal.core.run.Task;
import aoc.internal.kit.Words;
import aoc.internal.site.Page;
import aoc.internal.site.guess.Guesser;
import aoc.internal.store.Examples;
import aoc.internal.store.Profile;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.inject.Inject;

/** Takes examples from a puzzle's page. A bundled solver helps to choose, but proves nothing. */
public final class ExampleFetcher {
  /** The guesses that are offered for each part. */
  private static final int MOST_GUESSES = 4;

  /** The likely answers that a bundled solver's result on some other block may match. */
  private static final int MOST_ANSWERS = 3;

  private static final Duration CONFIRMING_TIME = Duration.ofSeconds(3);
  private static final int PREVIEW_LINES = 6;
  private static final int PREVIEW_WIDTH = 72;

  /** An example, and whether the bundled solver or the user gave its answer too. */
  public record Found(Guesser.Guess guess, boolean confirmed) {}

  private final UserExamples examples;
  private final Runners runners;
  private final Profile profile;
  private final Terminal terminal;

  @Inject
  ExampleFetcher(Runners runners, Profile profile, Terminal terminal, UserExamples examples) {
    this.examples = examples;
    this.runners = runners;
    this.profile = profile;
    this.terminal = terminal;
  }

  /**
   * The examples of a part, the best first. A guess with weak signs is among them only if the
   * bundled solver confirms it.
   */
  public List<Found> find(PuzzleId puzzle, Page page, Part part) {
    Guesser guesser = guesser(puzzle, page);
    List<Guesser.Guess> guesses = guesser.guesses(part).stream().limit(MOST_GUESSES).toList();
    List<Guesser.Guess> candidates = new ArrayList<>(guesses);
    guesser.candidates(part).stream()
        .filter(guess -> canConfirm(guess.expected()))
        .limit(MOST_GUESSES)
        .forEach(candidates::add);
    guesser.answers(part).stream()
        .filter(ExampleFetcher::canConfirm)
        .limit(MOST_ANSWERS)
        .forEach(
            answer ->
                guesser
                    .blocks(part)
                    .forEach(block -> candidates.add(new Guesser.Guess(part, block, answer))));
    Optional<Guesser.Guess> confirmed = firstConfirmed(puzzle, candidates);
    return Stream.concat(confirmed.stream(), guesses.stream())
        .distinct()
        .map(guess -> new Found(guess, confirmed.equals(Optional.of(guess))))
        .toList();
  }

  /** Lets the user choose a block and an answer; empty if they skip the part. */
  public Optional<Found> pick(
      PuzzleId puzzle, Page page, Part part, Function<String, Optional<String>> ask) {
    Guesser guesser = guesser(puzzle, page);
    List<Guesser.Guess> guesses =
        Stream.concat(
                find(puzzle, page, part).stream().map(Found::guess),
                guesser.candidates(part).stream().limit(MOST_GUESSES))
            .toList();
    List<String> inputs =
        Stream.concat(guesses.stream().map(Guesser.Guess::input), guesser.blocks(part).stream())
            .distinct()
            .toList();
    List<String> answers =
        Stream.concat(guesses.stream().map(Guesser.Guess::expected), guesser.answers(part).stream())
            .distinct()
            .limit(9)
            .toList();
    for (int i = 0; i < inputs.size(); i++) {
      terminal.note("\n[" + (i + 1) + "]\n" + preview(inputs.get(i)));
    }
    String block =
        inputs.isEmpty()
            ? "0"
            : reply(ask, "\nWhich is the example of " + part + "? (Enter for 1, 0 for none) ", "1");
    if (!block.matches("\\d{1,4}") || Integer.parseInt(block) > inputs.size()) {
      throw new BadInputException(
          "expected a number from 0 to " + inputs.size() + ", but found '" + block + "'");
    }
    if (Integer.parseInt(block) == 0) {
      return Optional.empty();
    }
    String input = inputs.get(Integer.parseInt(block) - 1);
    String best =
        guesses.stream()
            .filter(guess -> guess.input().equals(input))
            .map(Guesser.Guess::expected)
            .findFirst()
            .or(() -> answers.stream().findFirst())
            .orElse("");
    terminal.note("Likely answers: " + String.join("  ", answers));
    String answer =
        reply(
            ask, "Type its answer" + (best.isEmpty() ? ": " : " (Enter for " + best + "): "), best);
    return answer.isEmpty()
        ? Optional.empty()
        : Optional.of(new Found(new Guesser.Guess(part, input, answer), /* confirmed= */ true));
  }

  /**
   * Stores an example as a guess, unless the part has one of the user's own, and says what it did.
   */
  public String keep(PuzzleId puzzle, Found found) {
    Guesser.Guess guess = found.guess();
    if (hasOwnExample(puzzle, guess.part())) {
      return "Kept your own example of " + guess.part() + ".";
    }

    return "%s\nIf that is wrong: aoc example fetch %s %s --pick"
        .formatted(keepGuess(puzzle, guess), puzzle.year(), puzzle.day());
  }

  /** Keeps a part's best example as a guess, and says what it is; empty if none is clear. */
  public Optional<String> keepBest(PuzzleId puzzle, Page page, Part part) {
    return find(puzzle, page, part).stream()
        .findFirst()
        .map(best -> keepGuess(puzzle, best.guess()));
  }

  /** Whether a part has no example, and never had a guess that the user then removed. */
  public boolean isWorthALook(PuzzleId puzzle, Part part) {
    return !hasOwnExample(puzzle, part) && !examples.stored().wasGuessed(puzzle, part);
  }

  /** Says that no example was taken, and how to add one. */
  public static String none(PuzzleId puzzle, Part part) {
    return """
        Found no example of %1$s that is clear enough to take.
          To choose one from the page: aoc example fetch %2$s --part %3$s --pick
          To give your own:            aoc example add %2$s FILE --part %3$s --expect VALUE\
        """
        .formatted(part, puzzle.year() + " " + puzzle.day(), part.number());
  }

  private String keepGuess(PuzzleId puzzle, Guesser.Guess guess) {
    return "A GUESS at the example of %s is kept as %s. It expects %s for:\n%s"
        .formatted(
            guess.part(),
            examples.stored().guess(puzzle, guess.input(), guess.part(), guess.expected()),
            guess.expected(),
            preview(guess.input()));
  }

  /** Any text gives 0 or 1 to some solver, so those would confirm nothing. */
  private static boolean canConfirm(String answer) {
    return !answer.matches("[01]");
  }

  private boolean hasOwnExample(PuzzleId puzzle, Part part) {
    return examples.of(puzzle).stream()
        .anyMatch(sample -> !Examples.isGuess(sample) && sample.answers().containsKey(part));
  }

  private Guesser guesser(PuzzleId puzzle, Page page) {
    return page.guesser(profile.inputs().get(puzzle).map(Input::text));
  }

  private Optional<Guesser.Guess> firstConfirmed(PuzzleId puzzle, List<Guesser.Guess> candidates) {
    long deadline = System.nanoTime() + CONFIRMING_TIME.toNanos();
    Map<String, Optional<String>> answers = new HashMap<>();
    try (Runner runner = runners.bundled(puzzle)) {
      return runner.engines().stream()
          .filter(engine -> engine.puzzle().equals(puzzle))
          .findFirst()
          .flatMap(
              engine ->
                  candidates.stream()
                      .takeWhile(guess -> System.nanoTime() < deadline)
                      .filter(
                          guess ->
                              answers
                                  .computeIfAbsent(
                                      guess.input(),
                                      text ->
                                          runner
                                              .attempt(
                                                  new Task(engine, guess.part(), Input.of(text)))
                                              .answer())
                                  .equals(Optional.of(guess.expected())))
                      .findFirst());
    }
  }

  private static String reply(
      Function<String, Optional<String>> ask, String question, String fallback) {
    String reply =
        ask.apply(question)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "nobody answered; without --pick a clear example is taken unasked"));
    return reply.isEmpty() ? fallback : reply;
  }

  /** The first lines of a text, indented. */
  public static String preview(String text) {
    long more = text.lines().count() - PREVIEW_LINES;
    return text.lines()
            .limit(PREVIEW_LINES)
            .map(
                line ->
                    "    "
                        + (line.length() > PREVIEW_WIDTH
                            ? line.substring(0, PREVIEW_WIDTH) + "..."
                            : line))
            .collect(joining("\n"))
        + (more > 0 ? "\n    (and " + Words.count(more, "more lines") + ")" : "");
  }
}
