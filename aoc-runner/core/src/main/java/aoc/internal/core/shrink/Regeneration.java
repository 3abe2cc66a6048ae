package aoc.internal.core.shrink;

import aoc.api.Input;
import aoc.api.Progress;
import aoc.internal.core.generate.GeneratorException;
import aoc.internal.core.generate.Generators;
import aoc.internal.kit.choices.ChoiceShrinker;
import aoc.internal.kit.choices.Draw;
import aoc.internal.kit.choices.Drawn;
import aoc.internal.store.Hashes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Looks for a small failing input with the puzzle's generator. It generates ever larger inputs
 * until one fails as a given one did, and then shrinks the choices that made it. Shrinking can get
 * stuck, so while the result is long it starts again from other inputs.
 */
public final class Regeneration {
  /** Sizes below the real one, the smallest first. */
  public static final List<Double> SMALL_SIZES = List.of(0.0, 0.003, 0.01, 0.03, 0.1, 0.3);

  private static final int SEEDS_OF_A_SIZE = 25;
  private static final int MOST_STARTS = 8;

  /** A start this many times as long as the best so far is unlikely to beat it. */
  private static final int HOPELESS = 6;

  /** What a person takes in at a glance. */
  private static final int FEW_LINES = 5;

  private final Match match;
  private final Duel model;
  private final Progress progress;
  private final Generators generators;

  /** What came of each input that was run, by its hash. */
  private final Map<String, Optional<Duel>> failures = new HashMap<>();

  private Optional<Duel> best = Optional.empty();

  private Regeneration(Match match, Duel model, Progress progress) {
    this.match = match;
    this.model = model;
    this.progress = progress;
    this.generators = match.runner().generators();
  }

  /**
   * The smallest generated input that fails like the model, if any does.
   *
   * @param seed the first one tried at each size
   * @throws GeneratorException if the generator fails on fresh choices
   */
  public static Optional<Shrunk> of(
      Match match, Duel model, long seed, Deadline deadline, Progress progress) {
    Regeneration search = new Regeneration(match, model, progress);
    search.start(seed, deadline);
    boolean finished = !deadline.isOver();
    Deadline spare = deadline.share(0.5);
    for (int start = 1; start < MOST_STARTS && search.couldBeBetter() && !spare.isOver(); start++) {
      search.start(seed + (long) start * SEEDS_OF_A_SIZE, spare);
    }
    return search.best.map(
        duel -> new Shrunk(duel, Shrunk.Origin.GENERATED, search.failures.size(), finished));
  }

  private boolean couldBeBetter() {
    return best.map(duel -> duel.lines() > FEW_LINES).orElse(true);
  }

  private void start(long seed, Deadline deadline) {
    for (double size : SMALL_SIZES) {
      if (startAt(size, seed, deadline.share(0.1), deadline)) {
        return;
      }
    }
    if (best.isEmpty()) {
      startAt(1, seed, deadline.share(0.5), deadline);
    }
  }

  /** Shrinks the first input of a size that fails, and says whether larger ones are needless. */
  private boolean startAt(double size, long firstSeed, Deadline forFinding, Deadline deadline) {
    for (int i = 0; i < SEEDS_OF_A_SIZE && !forFinding.isOver(); i++) {
      Input input = generators.input(match.puzzle(), firstSeed + i, size);
      if (best.isPresent() && input.text().length() / HOPELESS > best.get().text().length()) {
        return true;
      }
      if (fails(input, deadline)) {
        ChoiceShrinker.shrink(
            generators.recorded(match.puzzle(), firstSeed + i, size),
            record -> replayed(record, size),
            drawn -> fails(Generators.inputOf(drawn), deadline),
            deadline::isOver);
        return true;
      }
    }
    return false;
  }

  /** Edited records are odd ones, and a generator that trips over one need not end the search. */
  private Optional<Drawn<String>> replayed(Draw record, double size) {
    try {
      return generators.replayed(match.puzzle(), record, size);
    } catch (GeneratorException e) {
      return Optional.empty();
    }
  }

  private boolean fails(Input generated, Deadline deadline) {
    progress.status(
        "shrinking: "
            + failures.size()
            + " tries"
            + best.map(duel -> "; down to " + duel.size()).orElse(""));
    Input input = generated.withParameters(givenParameters(generated));
    Optional<Duel> failure =
        failures.computeIfAbsent(
            Hashes.of(input.text() + input.parameters()),
            hash -> match.failureLike(model, input, deadline));
    if (failure.isPresent() && best.filter(duel -> isShorter(duel, failure.get())).isEmpty()) {
      best = failure;
    }
    return failure.isPresent();
  }

  /** What the user set with -P holds for every input, unless the generator must set it. */
  private Map<String, String> givenParameters(Input generated) {
    Map<String, String> given = new HashMap<>(match.parameters());
    given.keySet().removeAll(generated.parameters().keySet());
    return given;
  }

  private static boolean isShorter(Duel one, Duel other) {
    return one.text().length() < other.text().length();
  }
}
