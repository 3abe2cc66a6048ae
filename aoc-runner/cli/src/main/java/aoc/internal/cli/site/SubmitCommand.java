package aoc.internal.cli.site;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.cli.common.PuzzleArguments;
import aoc.internal.cli.common.WorkerOptions;
import aoc.internal.core.host.Terminal;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import aoc.internal.site.Downloads;
import aoc.internal.site.Session;
import aoc.internal.store.Profile;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import javax.inject.Inject;
import javax.inject.Provider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code aoc submit}. */
@CommandLine.Command(description = "Run the solver, and send its answer to the site.")
public final class SubmitCommand implements BuiltInCommand, Callable<Report> {

  @Mixin PuzzleArguments which = new PuzzleArguments();

  @Option(
      names = "--part",
      paramLabel = "N",
      description = "1 or 2; without it, the first part that has no star.")
  @Nullable Integer number;

  @Option(names = "--answer", paramLabel = "VALUE", description = "Send this, and run no solver.")
  @Nullable String answer;

  @Option(
      names = "--engine",
      paramLabel = "NAME",
      description = "Send this engine's answer, and run no other of yours.")
  @Nullable String engine;

  @Option(
      names = {"-y", "--yes"},
      description = "Do not ask before sending.")
  boolean yes;

  @Option(
      names = "--force",
      description = "Send even a doubtful answer, or one that differs from an answer you set.")
  boolean force;

  @Option(names = "--wait", description = "Wait out a lock-out or \"too soon\", and then send.")
  boolean wait;

  @Mixin WorkerOptions limits = new WorkerOptions();

  private final Provider<Session> session;
  private final Provider<Downloads> downloads;
  private final Provider<Submitter> submitter;
  private final Provider<AnswerFinder> finder;
  private final Terminal terminal;

  @Inject
  SubmitCommand(
      Provider<Session> session,
      Provider<Downloads> downloads,
      Provider<Submitter> submitter,
      Provider<AnswerFinder> finder,
      Terminal terminal) {
    this.session = session;
    this.downloads = downloads;
    this.submitter = submitter;
    this.finder = finder;
    this.terminal = terminal;
  }

  @Override
  public Report call() {
    PuzzleId puzzle = which.puzzle();
    Optional<Part> asked = Optional.ofNullable(number).map(Part::of);
    if (answer != null && (engine != null || answer.isBlank())) {
      throw new BadInputException(
          engine != null ? "give either --answer or --engine" : "--answer is blank");
    }
    Set<Submitter.Liberty> liberties = EnumSet.noneOf(Submitter.Liberty.class);
    if (force) {
      liberties.add(Submitter.Liberty.FORCE);
    }
    if (wait) {
      liberties.add(Submitter.Liberty.WAIT);
    }
    Profile profile = session.get().profile();
    if (asked.isEmpty() && profile.stars(puzzle) < 2) {
      session.get().calendar().requireUnlocked(puzzle);
      if (!wait) {
        session.get().requireNoLockOut();
      }
      downloads.get().catchUp(puzzle);
      liberties.add(Submitter.Liberty.TRUST_STARS);
    }
    if (asked.isEmpty() && profile.stars(puzzle) == 2) {
      return report(
          new Submitter.Outcome(
              ExitStatus.OK, "solved", "", "Not sent: both parts are already solved."));
    }
    Part part = asked.orElseGet(() -> Part.of(profile.stars(puzzle) + 1));
    return report(
        submitter
            .get()
            .submit(
                new Submitter.Request(
                    puzzle,
                    part,
                    () -> find(puzzle, part),
                    liberties,
                    inDoubt -> yes || confirmed())));
  }

  private Finding find(PuzzleId puzzle, Part part) {
    Optional<String> given = Optional.ofNullable(answer).map(String::strip);
    return finder.get().find(puzzle, part, given, Optional.ofNullable(engine), limits);
  }

  private boolean confirmed() {
    return terminal
        .confirm("Send it?")
        .orElseThrow(
            () -> new BadInputException("not sent: nobody answered; --yes sends without asking"));
  }

  private Report report(Submitter.Outcome outcome) {
    return Report.text(out -> out.println(outcome.message()))
        .plain(
            out -> {
              out.println(outcome.word());
              terminal.note(outcome.message());
            })
        .json(
            () ->
                Json.object()
                    .put("outcome", outcome.word())
                    .put("answer", outcome.value().isEmpty() ? null : outcome.value())
                    .put("message", outcome.message()))
        .status(outcome.status());
  }
}
