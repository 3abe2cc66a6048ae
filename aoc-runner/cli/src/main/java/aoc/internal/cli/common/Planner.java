package aoc.internal.cli.common;

import static java.util.stream.Collectors.joining;

import aoc.api.BadInputException;
import aoc.api.Format;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.plan.Feed;
import aoc.internal.core.plan.Plan;
import aoc.internal.core.plan.Selection;
import aoc.internal.core.plan.UserExamples;
import aoc.internal.core.run.Runner;
import aoc.internal.core.verdict.Trial;
import aoc.internal.site.EventCalendar;
import aoc.internal.store.Examples;
import aoc.internal.store.Profile;
import aoc.internal.store.Store;
import java.util.List;
import javax.inject.Inject;
import javax.inject.Provider;

/** Plans a command's trials, and explains what is missing for them. */
public final class Planner {
  private final Terminal terminal;
  private final GlobalOptions options;
  private final EventCalendar calendar;
  private final Provider<UserExamples> examples;
  private final Provider<Store> store;

  @Inject
  Planner(
      Terminal terminal,
      GlobalOptions options,
      EventCalendar calendar,
      Provider<UserExamples> examples,
      Provider<Store> store) {
    this.terminal = terminal;
    this.options = options;
    this.calendar = calendar;
    this.examples = examples;
    this.store = store;
  }

  public Plan plan(Runner runner, Selection selection, Feed feed) {
    return Plan.of(runner.engines(), examples.get(), selection, feed);
  }

  /** With the examples of another store, a pack's, in place of those of the user's own. */
  public Plan plan(Runner runner, Selection selection, Feed feed, Examples stored) {
    UserExamples own = examples.get();
    return Plan.of(
        runner.engines(), new UserExamples(stored, own.files(), own.trouble()), selection, feed);
  }

  /** The examples of a part, and its real input, for an answer that no engine gave. */
  public List<Trial> withoutEngines(Runner runner, PuzzleId puzzle, Part part, Profile profile) {
    return Plan.withoutEngines(runner.engines(), examples.get(), puzzle, part, profile);
  }

  /**
   * The trials of one profile, with a note if examples must stand in for its inputs. Plain output
   * has no room for that label, so there an example's answer could be taken for the real one.
   */
  public List<Trial> planOrExplain(Runner runner, Selection selection, Feed feed) {
    Plan plan = plan(runner, selection, feed).intact();
    if (feed.examples() == Feed.ExampleUse.NEVER && plan.trials().isEmpty()) {
      throw new BadInputException(
          "profile '"
              + feed.profiles().get(0).name()
              + "' has no inputs; add them with 'aoc input import DIR' or 'aoc input fetch all'");
    }
    if (plan.missing().isEmpty() || feed.examples() == Feed.ExampleUse.NEVER) {
      return plan.trials();
    }
    PuzzleId first = plan.missing().get(0);
    if (feed.examples() == Feed.ExampleUse.ONLY) {
      if (plan.trials().isEmpty()) {
        throw new BadInputException(
            "there is no example with an answer for that; add one with: aoc example add "
                + first.year()
                + " "
                + first.day()
                + " FILE --part N --expect VALUE");
      }
      return plan.trials();
    }
    Profile profile = feed.profiles().get(0);
    String advice = calendar.lockedNote(first).orElseGet(() -> profile.inputs().missing(first));
    if (!profile.exists() && !store.get().profiles().isEmpty()) {
      advice +=
          " (the profiles are: "
              + store.get().profiles().stream().map(Profile::name).collect(joining(", "))
              + ")";
    }
    if (plan.trials().isEmpty() || options.format() == Format.PLAIN) {
      throw new BadInputException(advice);
    }
    terminal.note(
        plan.missing().size() == 1
            ? "Running the EXAMPLE, not your input: " + advice
            : "Running EXAMPLES, not your inputs, for "
                + plan.missing().size()
                + " days that have none in profile '"
                + profile.name()
                + "'; add them with 'aoc input import DIR' or 'aoc input fetch "
                + first.year()
                + "'");
    return plan.trials();
  }
}
