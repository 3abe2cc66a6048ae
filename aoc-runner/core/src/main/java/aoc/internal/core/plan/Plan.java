package aoc.internal.core.plan;

import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.verdict.Evidence;
import aoc.internal.core.verdict.Trial;
import aoc.internal.store.Profile;
import aoc.internal.store.StoreException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The trials of one command. This is the one place where engines and inputs are chosen, so commands
 * can differ only in the {@link Selection} and the {@link Feed} that they ask for.
 *
 * @param missing the puzzles that have no real input
 * @param damage the store's files that could not be read; the trials of all others are here
 */
public record Plan(List<Trial> trials, List<PuzzleId> missing, List<StoreException> damage) {
  public static Plan of(List<Engine> catalog, UserExamples own, Selection selection, Feed feed) {
    Plan plan = new Plan(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (Lineup lineup : selection.lineups(catalog)) {
      boolean uninvited = selection.isUninvited(lineup, catalog);
      List<Trial> real = new ArrayList<>();
      boolean found = false;
      if (feed.examples() != Feed.ExampleUse.ONLY) {
        for (Profile profile : feed.profiles()) {
          try {
            Optional<List<Trial>> trials = real(lineup, profile, feed, uninvited);
            trials.ifPresent(real::addAll);
            found |= trials.isPresent();
          } catch (StoreException e) {
            plan.damage.add(e);
          }
        }
      }
      if (!found && uninvited) {
        continue;
      }
      if (!found) {
        plan.missing.add(lineup.puzzle());
      }
      List<Trial> examples = List.of();
      if (feed.examples() == Feed.ExampleUse.FIRST
          || feed.examples() == Feed.ExampleUse.EVERY
          || (!found && feed.examples() != Feed.ExampleUse.NEVER)) {
        try {
          examples = lineup.ofExamples(own, feed.examples() == Feed.ExampleUse.EVERY);
        } catch (StoreException e) {
          plan.damage.add(e);
        }
      }
      for (Trial example : examples) {
        (example.evidence().basis() == Evidence.Basis.INVENTED ? real : plan.trials).add(example);
      }
      plan.trials.addAll(real);
    }
    return plan;
  }

  /** The examples of a part, and its real input, for an answer that no engine gave. */
  public static List<Trial> withoutEngines(
      List<Engine> catalog, UserExamples own, PuzzleId puzzle, Part part, Profile profile) {
    Input input = profile.inputs().require(puzzle);
    List<Engine> all = catalog.stream().filter(engine -> engine.puzzle().equals(puzzle)).toList();
    Lineup lineup = new Lineup(puzzle, all, List.of(), List.of(), List.of(part), Map.of());
    List<Trial> trials = new ArrayList<>(lineup.ofExamples(own, /* every= */ false));
    trials.addAll(lineup.ofRealInput(Trial.Source.PROFILE, profile.name(), input, profile));
    return trials;
  }

  /** This plan, for a command that cannot go on with a damaged store. */
  public Plan intact() {
    if (!damage.isEmpty()) {
      throw damage.get(0);
    }
    return this;
  }

  private static Optional<List<Trial>> real(
      Lineup lineup, Profile profile, Feed feed, boolean uninvited) {
    if (feed.file().isPresent()) {
      return feed.file()
          .map(file -> lineup.ofRealInput(Trial.Source.FILE, file.name(), file.input(), profile));
    }
    Optional<Input> stored = profile.inputs().get(lineup.puzzle());
    if (stored.isEmpty() && !uninvited) {
      feed.fetch().accept(lineup.puzzle());
      stored = profile.inputs().get(lineup.puzzle());
    }
    return stored.map(
        input -> lineup.ofRealInput(Trial.Source.PROFILE, profile.name(), input, profile));
  }
}
