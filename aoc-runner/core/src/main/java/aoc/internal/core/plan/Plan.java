package aoc.internal.core.plan;

import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Engine;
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
  public static Plan of(
      List<Engine> catalog, UserExamples own, Selection selection, Feed feed, Spoilers spoilers) {
    Plan plan = new Plan(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (Lineup lineup : selection.lineups(catalog, spoilers)) {
      List<Trial> real = new ArrayList<>();
      boolean found = false;
      if (feed.examples() != Feed.ExampleUse.ONLY) {
        for (Profile profile : feed.profiles()) {
          try {
            Optional<List<Trial>> trials = real(lineup, profile, feed);
            trials.ifPresent(real::addAll);
            found |= trials.isPresent();
          } catch (StoreException e) {
            plan.damage.add(e);
          }
        }
      }
      if (!found && lineup.isUninvited()) {
        continue;
      }
      if (!found) {
        plan.missing.add(lineup.puzzle());
      }
      if (feed.examples() == Feed.ExampleUse.FIRST
          || feed.examples() == Feed.ExampleUse.EVERY
          || (!found && feed.examples() != Feed.ExampleUse.NEVER)) {
        try {
          plan.trials.addAll(lineup.ofExamples(catalog, own, feed.examples()));
        } catch (StoreException e) {
          plan.damage.add(e);
        }
      }
      plan.trials.addAll(real);
    }
    return plan;
  }

  /** The examples of one part, with no engines to run them. */
  public static List<Trial> examples(
      List<Engine> catalog, UserExamples own, PuzzleId puzzle, Part part) {
    return new Lineup(
            puzzle,
            List.of(),
            List.of(part),
            Map.of(),
            /* lenient= */ false,
            Spoilers.SHOWN,
            Optional.empty())
        .ofExamples(catalog, own, Feed.ExampleUse.ONLY);
  }

  /** The trials that can count against an answer. */
  public List<Trial> binding() {
    return intact().trials.stream().filter(Trial::isBinding).toList();
  }

  /** This plan, for a command that cannot go on with a damaged store. */
  public Plan intact() {
    if (!damage.isEmpty()) {
      throw damage.get(0);
    }
    return this;
  }

  private static Optional<List<Trial>> real(Lineup lineup, Profile profile, Feed feed) {
    if (feed.file().isPresent()) {
      return feed.file()
          .map(file -> lineup.of(Trial.Source.FILE, file.name(), file.input(), profile));
    }
    Optional<Input> stored = profile.inputs().get(lineup.puzzle());
    if (stored.isEmpty() && !lineup.isUninvited()) {
      feed.fetch().accept(lineup.puzzle());
      stored = profile.inputs().get(lineup.puzzle());
    }
    return stored.map(input -> lineup.of(Trial.Source.PROFILE, profile.name(), input, profile));
  }
}
