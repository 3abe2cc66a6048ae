package aoc.internal.core.plan;

import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Catalog;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.verdict.Evidence;
import aoc.internal.core.verdict.Evidence.Basis;
import aoc.internal.core.verdict.Trial;
import aoc.internal.core.verdict.Trial.Source;
import aoc.internal.kit.AnswerText;
import aoc.internal.store.Examples;
import aoc.internal.store.Guesses.Guess;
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
 * Makes the trials of one puzzle, and gathers the evidence for each.
 *
 * @param all every engine of the puzzle
 * @param engines those under test
 * @param parameters what the user set with -P
 * @param beside bundled engines that run beside them on every input
 */
record Lineup(
    PuzzleId puzzle,
    List<Engine> all,
    List<Engine> engines,
    List<Engine> beside,
    List<Part> parts,
    Map<String, String> parameters) {
  private record Known(Sample sample, Basis basis) {}

  /** Trials of a real input, with what the profile knows of exactly that text. */
  List<Trial> ofRealInput(Source source, String name, Input input, Profile profile) {
    Map<Part, KnownAnswer> known = profile.answers().of(puzzle, input);
    boolean isAccounts =
        source == Source.PROFILE
            || profile
                .inputs()
                .get(puzzle)
                .filter(own -> own.text().equals(input.text()))
                .isPresent();
    List<Guess> guesses = isAccounts ? profile.guesses().of(puzzle) : List.of();
    List<Trial> trials = new ArrayList<>();
    for (Part part : parts) {
      KnownAnswer answer = known.get(part);
      Evidence evidence =
          new Evidence(
              answer != null && answer.standing() == KnownAnswer.Standing.RECORDED
                  ? Basis.RECORDED
                  : Basis.FACT,
              answer == null ? Optional.empty() : Optional.of(AnswerText.read(answer.value())),
              guesses.stream().filter(guess -> guess.part() == part).toList());
      trials.add(trial(part, source, name, input, evidence));
    }
    return trials;
  }

  /**
   * Trials of the examples that the engines ship and that the user keeps. Unless {@code every} one
   * is wanted, an invented example serves only a part that has no other.
   */
  List<Trial> ofExamples(UserExamples own, boolean every) {
    List<Known> examples = examples(own);
    List<Trial> trials = new ArrayList<>();
    for (Part part : parts) {
      List<Known> ofPart =
          examples.stream().filter(each -> each.sample().answers().containsKey(part)).toList();
      boolean wantsInvented =
          every || ofPart.stream().allMatch(each -> each.basis() == Basis.INVENTED);
      Set<List<Object>> taken = new HashSet<>();
      Set<String> names = new HashSet<>();
      for (Known each : ofPart) {
        Sample sample = each.sample();
        String expected = AnswerText.read(sample.answers().getOrDefault(part, ""));
        if ((wantsInvented || each.basis() != Basis.INVENTED)
            && taken.add(List.of(sample.input().text(), sample.input().parameters(), expected))) {
          String name = sample.name();
          for (int copy = 2; !names.add(name); copy++) {
            name = sample.name() + " (" + copy + ")";
          }
          Evidence evidence = new Evidence(each.basis(), Optional.of(expected), List.of());
          trials.add(trial(part, Source.EXAMPLE, name, sample.input(), evidence));
        }
      }
    }
    return trials;
  }

  /** The invented ones come last, so that of two equal examples the fact is taken. */
  private List<Known> examples(UserExamples own) {
    List<Known> examples = new ArrayList<>();
    List<Known> invented = new ArrayList<>();
    for (Engine engine : all) {
      for (Sample sample : engine.examples()) {
        if (!engine.isYours() && sample.name().equals(Catalog.INVENTED)) {
          invented.add(new Known(sample, Basis.INVENTED));
        } else {
          examples.add(new Known(sample, Basis.FACT));
        }
      }
    }
    for (Sample sample : own.of(puzzle)) {
      examples.add(new Known(sample, Examples.isGuess(sample) ? Basis.GUESSED : Basis.FACT));
    }
    examples.addAll(invented);
    return examples;
  }

  private Trial trial(Part part, Source source, String name, Input input, Evidence known) {
    // What is known holds only for the parameters that it was found with.
    boolean altered =
        !parameters.isEmpty()
            && parameters.keySet().stream().anyMatch(key -> differs(key, input, part));
    Evidence evidence = altered ? Evidence.NONE : known;
    return new Trial(
        puzzle,
        part,
        source,
        name,
        input.withParameters(parameters),
        altered,
        evidence,
        engines,
        source == Source.EXAMPLE ? beside : opinions(evidence));
  }

  private boolean differs(String parameter, Input input, Part part) {
    String usual =
        engines.stream()
            .flatMap(engine -> engine.defaultOf(parameter, part).stream())
            .findFirst()
            .orElse("");
    return !input.parameters().getOrDefault(parameter, usual).equals(parameters.get(parameter));
  }

  /** Where no fact gives the answer, the bundled solver is always asked. */
  private List<Engine> opinions(Evidence evidence) {
    if (!beside.isEmpty()
        || evidence.fact().isPresent()
        || !engines.stream().allMatch(Engine::isYours)) {
      return beside;
    }
    return all.stream().filter(engine -> !engine.isYours()).limit(1).toList();
  }
}
