package aoc.internal.cli.run;

import static java.util.stream.Collectors.joining;

import aoc.api.BadInputException;
import aoc.api.Format;
import aoc.api.Input;
import aoc.api.PuzzleId;
import aoc.internal.cli.GlobalOptions;
import aoc.internal.cli.Surroundings;
import aoc.internal.cli.site.Fetcher;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.run.Trial;
import aoc.internal.core.run.Trial.Source;
import aoc.internal.core.run.Trials;
import aoc.internal.core.site.Token;
import aoc.internal.core.store.Profile;
import aoc.internal.core.store.Store;
import aoc.internal.kit.UserFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;
import javax.inject.Provider;

/**
 * Decides what {@code run} feeds each puzzle: a file, the stored input, a download, or the
 * examples.
 */
final class InputChooser {
  /** The options that bear on the choice. */
  record Request(
      Optional<String> file,
      boolean onlyExamples,
      boolean examplesFirst,
      boolean offline,
      boolean waitForUnlock) {}

  private final Store store;
  private final Profile profile;
  private final Surroundings surroundings;
  private final Terminal terminal;
  private final GlobalOptions options;
  private final Provider<Fetcher> fetcher;

  @Inject
  InputChooser(
      Store store,
      Profile profile,
      Surroundings surroundings,
      GlobalOptions options,
      Provider<Fetcher> fetcher) {
    this.store = store;
    this.profile = profile;
    this.surroundings = surroundings;
    this.terminal = surroundings.terminal();
    this.options = options;
    this.fetcher = fetcher;
  }

  List<Trial> choose(List<Trials> puzzles, List<Engine> catalog, Request request) {
    List<Trial> chosen = new ArrayList<>();
    List<PuzzleId> missing = new ArrayList<>();
    for (Trials trials : puzzles) {
      Optional<List<Trial>> real =
          request.onlyExamples() ? Optional.empty() : real(trials, request);
      if (real.isEmpty() || request.examplesFirst()) {
        chosen.addAll(trials.ofExamples(catalog, store));
      }
      real.ifPresentOrElse(chosen::addAll, () -> missing.add(trials.puzzle()));
    }
    if (request.onlyExamples() && chosen.isEmpty()) {
      PuzzleId first = missing.get(0);
      throw new BadInputException(
          "there is no example with an answer for that; add one with: aoc example add "
              + first.year()
              + " "
              + first.day()
              + " FILE --part N --expect VALUE");
    }
    if (!request.onlyExamples() && !missing.isEmpty()) {
      explainFallback(missing, chosen.isEmpty());
    }
    return chosen;
  }

  private Optional<List<Trial>> real(Trials trials, Request request) {
    if (request.file().isPresent()) {
      String name = request.file().get();
      return Optional.of(
          trials.of(Source.FILE, name, UserFiles.read(name, terminal.in()), profile));
    }
    PuzzleId puzzle = trials.puzzle();
    Optional<Input> input = profile.inputs().get(puzzle);
    if (input.isEmpty()
        && !request.offline()
        && (request.waitForUnlock() || Token.exists(surroundings.environment(), profile))) {
      fetcher.get().fetchIfUnlocked(puzzle, request.waitForUnlock());
      input = profile.inputs().get(puzzle);
    }
    return input.map(stored -> trials.of(Source.PROFILE, profile.name(), stored, profile));
  }

  /**
   * Plain output has no room for a label, so an example's answer could be taken for the real one.
   */
  private void explainFallback(List<PuzzleId> missing, boolean nothingToRun) {
    String advice = profile.inputs().missing(missing.get(0));
    if (!profile.exists() && !store.profiles().isEmpty()) {
      advice +=
          " (the profiles are: "
              + store.profiles().stream().map(Profile::name).collect(joining(", "))
              + ")";
    }
    if (nothingToRun || options.format() == Format.PLAIN) {
      throw new BadInputException(advice);
    }
    terminal.note(
        missing.size() == 1
            ? "Running the EXAMPLE, not your input: " + advice
            : "Running EXAMPLES, not your inputs, for "
                + missing.size()
                + " days that have none in profile '"
                + profile.name()
                + "'; add them with 'aoc input import DIR' or 'aoc input fetch "
                + missing.get(0).year()
                + "'");
  }
}
