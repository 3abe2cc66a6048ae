package aoc.internal.core.plan;

import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Origin;
import aoc.internal.core.plan.Trial.Source;
import aoc.internal.kit.AnswerText;
import aoc.internal.store.Examples;
import aoc.internal.store.KnownAnswer;
import aoc.internal.store.Profile;
import aoc.internal.store.Sample;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Makes the trials of one puzzle. An expected answer holds only for the parameters it was found
 * with, so setting another value leaves a trial without one.
 *
 * @param engines the engines to run
 * @param parameters what the user set with -P
 * @param lenient whether an advisor's failures are hints
 * @param opinion an engine to add where no answer is known
 */
record Lineup(
    PuzzleId puzzle,
    List<Engine> engines,
    List<Part> parts,
    Map<String, String> parameters,
    boolean lenient,
    Spoilers spoilers,
    Optional<Engine> opinion) {
  /** Whether only advisors would run, beside the user's work on other days. */
  boolean isUninvited() {
    return lenient && engines.get(0).origin() == Origin.ADVISOR;
  }

  /** Trials of a real input, judged by what the profile knows of exactly that text. */
  List<Trial> of(Source source, String name, Input input, Profile profile) {
    Map<Part, KnownAnswer> known = profile.answers().of(puzzle, input);
    return parts.stream()
        .map(
            part -> {
              KnownAnswer answer = known.get(part);
              Trial trial =
                  trial(
                      part,
                      source,
                      Trial.Author.USER,
                      name,
                      input,
                      Optional.ofNullable(answer).map(KnownAnswer::value));
              // A recorded answer may be wrong, and then the bundled one is still a spoiler.
              if (spoilers == Spoilers.HIDDEN
                  && (answer == null || answer.standing() != KnownAnswer.Standing.CONFIRMED)) {
                trial.terms().add(Trial.Term.SECRET);
              }
              return trial;
            })
        .toList();
  }

  /**
   * Trials of the examples in the store and of those that any engine of the puzzle ships. An
   * advisor's come last, and unless {@code every} example is wanted, only for a part that has no
   * other.
   */
  List<Trial> ofExamples(List<Engine> catalog, UserExamples own, Feed.ExampleUse use) {
    List<Authored> samples = new ArrayList<>();
    for (Engine engine : catalog) {
      if (engine.puzzle().equals(puzzle) && engine.origin() != Origin.ADVISOR) {
        Trial.Author author =
            engine.origin() == Origin.BUNDLED ? Trial.Author.BUNDLED : Trial.Author.USER;
        engine.examples().forEach(sample -> samples.add(new Authored(sample, author)));
      }
    }
    own.of(puzzle)
        .forEach(
            sample ->
                samples.add(
                    new Authored(
                        sample,
                        Examples.isGuess(sample) ? Trial.Author.GUESS : Trial.Author.USER)));
    for (Engine engine : catalog) {
      if (engine.puzzle().equals(puzzle) && engine.origin() == Origin.ADVISOR) {
        engine
            .examples()
            .forEach(
                sample ->
                    samples.add(
                        new Authored(
                            new Sample("invented", sample.input(), sample.answers()),
                            Trial.Author.ADVISOR)));
      }
    }
    List<Trial> trials = new ArrayList<>();
    for (Part part : parts) {
      List<Sample> taken = new ArrayList<>();
      Set<String> names = new HashSet<>();
      boolean wantsInvented =
          use == Feed.ExampleUse.EVERY
              || samples.stream()
                  .noneMatch(
                      each ->
                          each.author() != Trial.Author.ADVISOR
                              && each.sample().answers().containsKey(part));
      for (Authored each : samples) {
        Sample sample = each.sample();
        String expected = sample.answers().get(part);
        if (expected != null
            && (wantsInvented || each.author() != Trial.Author.ADVISOR)
            && taken.stream()
                .noneMatch(
                    old ->
                        old.hasInput(sample.input()) && expected.equals(old.answers().get(part)))) {
          taken.add(sample);
          String name = sample.name();
          for (int copy = 2; !names.add(name); copy++) {
            name = sample.name() + " (" + copy + ")";
          }
          trials.add(
              trial(
                  part,
                  Source.EXAMPLE,
                  each.author(),
                  name,
                  sample.input(),
                  Optional.of(expected)));
        }
      }
    }
    return trials;
  }

  private record Authored(Sample sample, Trial.Author author) {}

  private Trial trial(
      Part part,
      Source source,
      Trial.Author author,
      String name,
      Input input,
      Optional<String> expected) {
    boolean unchanged =
        parameters.isEmpty()
            || parameters.entrySet().stream()
                .allMatch(set -> valueIn(input, set.getKey(), part).equals(set.getValue()));
    Set<Trial.Term> terms = new HashSet<>(lenient ? List.of(Trial.Term.LENIENT) : List.of());
    List<Engine> all = new ArrayList<>(engines);

    if (expected.isEmpty() && opinion.isPresent()) {
      terms.add(Trial.Term.SECOND_OPINION);
      all.add(opinion.get());
    }
    return new Trial(
        puzzle,
        part,
        source,
        author,
        name,
        input.withParameters(parameters),
        expected.filter(answer -> unchanged).map(AnswerText::read),
        all,
        terms);
  }

  private String valueIn(Input input, String parameter, Part part) {
    String fallback =
        engines.stream()
            .flatMap(engine -> engine.defaultOf(parameter, part).stream())
            .findFirst()
            .orElse("");
    return input.parameters().getOrDefault(parameter, fallback);
  }
}
