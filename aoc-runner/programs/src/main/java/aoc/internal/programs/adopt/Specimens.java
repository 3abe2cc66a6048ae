package aoc.internal.programs.adopt;

import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.run.Runner;
import aoc.internal.core.run.Task;
import aoc.internal.store.KnownAnswer;
import aoc.internal.store.Profile;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Gathers the inputs that a day can be tried on, and their answers. It stores nothing. */
public final class Specimens {
  private static final int MOST_REAL = 2;
  private static final int MOST_EXAMPLES = 2;

  private final List<Profile> profiles;
  private final Function<PuzzleId, Runner> bundled;

  /** The first profile is the user's own. */
  public Specimens(List<Profile> profiles, Function<PuzzleId, Runner> bundled) {
    this.profiles = profiles;
    this.bundled = bundled;
  }

  /** Real inputs, then the bundled solver's examples, and last a generated one. */
  List<Specimen> of(PuzzleId puzzle, Map<String, Input> inRepository) {
    Map<String, Input> inputs = new LinkedHashMap<>();
    profiles.forEach(
        profile ->
            profile
                .inputs()
                .get(puzzle)
                .ifPresent(
                    input -> inputs.put("the input of profile '" + profile.name() + "'", input)));
    inputs.putAll(inRepository);
    List<Specimen> specimens = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    try (Runner runner = bundled.apply(puzzle)) {
      Optional<Engine> solver =
          runner.engines().stream().filter(engine -> engine.puzzle().equals(puzzle)).findFirst();
      inputs.forEach(
          (name, input) -> {
            if (specimens.size() < MOST_REAL && seen.add(input.text().strip())) {
              specimens.add(
                  new Specimen(name, input.text(), answers(puzzle, input, runner, solver)));
            }
          });
      solver.stream()
          .flatMap(engine -> engine.examples().stream())
          .filter(example -> example.input().parameters().isEmpty())
          .limit(MOST_EXAMPLES)
          .forEach(
              example ->
                  specimens.add(new Specimen("", example.input().text(), example.answers())));
      if (solver.isPresent() && runner.generators().has(puzzle)) {
        Input generated = runner.generators().input(puzzle, /* seed= */ 1, /* size= */ 1);
        if (generated.parameters().isEmpty()) {
          specimens.add(
              new Specimen("", generated.text(), answers(puzzle, generated, runner, solver)));
        }
      }
    }
    return specimens;
  }

  private Map<Part, String> answers(
      PuzzleId puzzle, Input input, Runner runner, Optional<Engine> solver) {
    Map<Part, String> answers = new EnumMap<>(Part.class);
    for (Part part : puzzle.parts()) {
      stored(puzzle, part, input)
          .or(
              () ->
                  solver.flatMap(engine -> runner.attempt(new Task(engine, part, input)).answer()))
          .ifPresent(answer -> answers.put(part, answer));
    }
    return answers;
  }

  private Optional<String> stored(PuzzleId puzzle, Part part, Input input) {
    return profiles.stream()
        .flatMap(profile -> Stream.ofNullable(profile.answers().of(puzzle, input).get(part)))
        .map(KnownAnswer::value)
        .findFirst();
  }
}
