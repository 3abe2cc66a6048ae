package aoc.internal.cli.start;

import aoc.api.BadInputException;
import aoc.api.Part;
import aoc.api.Progress;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.Planner;
import aoc.internal.cli.common.Reporter;
import aoc.internal.cli.common.Runners;
import aoc.internal.cli.common.WorkerOptions;
import aoc.internal.cli.report.RunReport;
import aoc.internal.cli.run.Watcher;
import aoc.internal.cli.site.Submitter;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.plan.Feed;
import aoc.internal.core.plan.Selection;
import aoc.internal.core.run.Runner;
import aoc.internal.core.verdict.Hiding;
import aoc.internal.site.EventCalendar;
import aoc.internal.site.Session;
import aoc.internal.site.SiteException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import javax.inject.Inject;
import javax.inject.Provider;
import org.jspecify.annotations.Nullable;

/**
 * The loop of {@code aoc start}: each save runs the open part, and the keys submit, run again or
 * quit.
 */
final class Play {
  private static final String KEYS = "Every save runs it. Keys: s submits, r runs again, q quits.";

  private final Provider<Hiding> hiding;
  private final Reporter reporter;
  private final Planner planner;
  private final Runners runners;
  private final Watcher watcher;
  private final Session session;
  private final Briefing briefing;
  private final Submitter submitter;
  private final Terminal terminal;
  private @Nullable Progress lockOutLine;

  /**
   * Whether the stars are known from a page or a reply of the site, so that nothing need be asked
   * before sending.
   */
  private boolean upToDate;

  @Inject
  Play(
      Runners runners,
      Watcher watcher,
      Session session,
      Briefing briefing,
      Submitter submitter,
      Terminal terminal,
      Planner planner,
      Reporter reporter,
      Provider<Hiding> hiding) {
    this.hiding = hiding;
    this.reporter = reporter;
    this.planner = planner;
    this.runners = runners;
    this.watcher = watcher;
    this.session = session;
    this.briefing = briefing;
    this.submitter = submitter;
    this.terminal = terminal;
  }

  void run(PuzzleId puzzle, Keys keys, WorkerOptions limits, BooleanSupplier consent) {
    briefing.fetchInput(puzzle);
    upToDate = briefing.show(puzzle, Part.ONE);

    try (Watcher.Watch watch =
        watcher.start(
            runners.setup(Scope.of(puzzle)),
            limits,
            Optional.empty(),
            runner -> round(puzzle, runner),
            KEYS)) {
      while (true) {
        watch.poll();
        showLockOut(watch.isIdle() ? session.lockOut() : Optional.empty());
        // A person may interrupt a round, but not submit what they have not seen. A pipe's keys
        // wait their turn.
        if (keys.peek()
            .filter(key -> watch.isIdle() || (terminal.typed() && key != 's'))
            .isEmpty()) {
          continue;
        }
        showLockOut(Optional.empty());
        switch (keys.take()) {
          case 's' -> {
            if (submit(puzzle, limits, consent)) {
              watch.rerun();
            } else if (session.profile().stars(puzzle) == 2) {
              watch.ignoreChanges(); // The stored answer is no news.
            }
          }
          case 'r' -> {
            briefing.fetchInput(puzzle);
            watch.rerun();
          }
          case Keys.QUIT -> {
            return;
          }
          default -> {}
        }
      }
    }
  }

  private void round(PuzzleId puzzle, Runner runner) {
    int stars = session.profile().stars(puzzle);
    Integer part = stars < puzzle.parts().size() ? stars + 1 : null;
    Selection selection =
        new Selection(Scope.of(puzzle), List.of(), Selection.Unnamed.DEFAULT, part, Map.of());
    runners.warn(runner, selection.scope());
    if (!runner.isBlocked(selection)) {
      reporter.run(
          runner,
          planner.planOrExplain(
              runner, selection, new Feed(Feed.ExampleUse.FIRST, List.of(session.profile()))),
          RunReport.Layout.DAY,
          hiding.get());
    }
  }

  /** Says whether that opened part 2. */
  private boolean submit(PuzzleId puzzle, WorkerOptions limits, BooleanSupplier consent) {
    int before = session.profile().stars(puzzle);
    if (before < 2) {
      send(puzzle, Part.of(before + 1), limits, consent);
    }
    int stars = session.profile().stars(puzzle);
    if (stars == 2) {
      terminal
          .out()
          .println(
              terminal.styled("1;33", "**") + " Both stars of " + puzzle + " are yours. q quits.");
    } else if (stars > before && puzzle.parts().size() == 1) {
      terminal
          .out()
          .println(
              "The last day has no second puzzle: s claims its star, once you have all the others.");
    } else if (stars > before) {
      briefing.show(puzzle, Part.TWO);
      return true;
    }
    return false;
  }

  private void send(PuzzleId puzzle, Part part, WorkerOptions limits, BooleanSupplier consent) {
    Optional<Duration> lockOut = session.lockOut();
    if (lockOut.isPresent()) {
      terminal
          .out()
          .println("Not sent: locked out for another " + EventCalendar.span(lockOut.get()) + ".");
      return;
    }
    Set<Submitter.Liberty> liberties = upToDate ? Set.of(Submitter.Liberty.TRUST_STARS) : Set.of();
    try {
      Submitter.Outcome outcome =
          submitter.submit(
              new Submitter.Request(
                  puzzle, part, Optional.empty(), Optional.empty(), limits, liberties, consent));
      terminal
          .out()
          .println(outcome.message().replace("(--force sends", "('aoc submit --force' sends"));
      upToDate &= !outcome.word().equals("unrecognised");
    } catch (SiteException | BadInputException e) {
      terminal.note("aoc: " + e.getMessage());
      upToDate = false; // The answer may have arrived.
    }
  }

  private void showLockOut(Optional<Duration> left) {
    if (left.isPresent()) {
      lockOutLine = lockOutLine == null ? terminal.progress("Locked out") : lockOutLine;
      lockOutLine.status("for another " + EventCalendar.span(left.get()));
    } else if (lockOutLine != null) {
      lockOutLine.close();
      lockOutLine = null;
    }
  }
}
