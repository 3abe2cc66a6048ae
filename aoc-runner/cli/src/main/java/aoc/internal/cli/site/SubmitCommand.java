package aoc.internal.cli.site;


import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.PuzzleArguments;
import aoc.internal.cli.common.RevealOption;
import aoc.internal.cli.common.WorkerOptions;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.site.Downloads;
import aoc.internal.core.site.EventCalendar;
import aoc.internal.core.site.Reply;
import aoc.internal.core.site.Session;
import aoc.internal.core.site.Submission;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import javax.inject.Inject;
import javax.inject.Provider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code aoc submit}: the only command that ever sends an answer. */
@CommandLine.Command(description = "Run the solver, and send its answer to the site.")
public final class SubmitCommand implements Callable<Report> {
  /** The last day's second star is claimed with any answer. */
  private static final String CLAIM = "done";

  @Mixin PuzzleArguments which = new PuzzleArguments();

  @Option(names = "--part", required = true, paramLabel = "N", description = "1 or 2.")
  int number;

  @Option(names = "--answer", paramLabel = "VALUE", description = "Send this, and run no solver.")
  @Nullable String answer;

  @Option(
      names = "--engine",
      paramLabel = "NAME",
      description = "Trust this engine, whatever the others say.")
  @Nullable String engine;

  @Option(
      names = {"-y", "--yes"},
      description = "Do not ask before sending.")
  boolean yes;

  @Option(
      names = "--force",
      description = "Send even a doubtful answer, or one that differs from an answer you set.")
  boolean force;

  @Mixin RevealOption reveal;

  @Mixin WorkerOptions limits = new WorkerOptions();

  private final Provider<Session> session;
  private final Provider<Downloads> downloads;
  private final Provider<AnswerFinder> finder;

  private final Terminal terminal;

  @Inject
  SubmitCommand(
      Provider<Session> session,
      Provider<Downloads> downloads,
      Provider<AnswerFinder> finder,
      Terminal terminal,
      RevealOption reveal) {
    this.reveal = reveal;
    this.session = session;
    this.downloads = downloads;
    this.finder = finder;

    this.terminal = terminal;
  }

  @Override
  public Report call() throws IOException {
    PuzzleId puzzle = which.puzzle();
    Part part = Part.of(number);
    if (answer != null && (engine != null || answer.isBlank())) {
      throw new BadInputException(
          engine != null ? "give either --answer or --engine" : "--answer is blank");
    }
    session.get().calendar().requireUnlocked(puzzle);
    AnswerFinder.Finding finding =
        finder
            .get()
            .find(
                puzzle,
                part,
                puzzle.parts().contains(part)
                    ? Optional.ofNullable(answer).map(String::strip)
                    : Optional.of(CLAIM),
                Optional.ofNullable(engine),
                limits);
    if (finding.refusal().isPresent() && (!force || finding.value().isEmpty())) {
      return report(
          finding.status(),
          "refused",
          finding.value(),
          "Not sent: " + finding.refusal().get() + ".");
    }
    Submission submission =
        new Submission(session.get(), downloads.get(), puzzle, part, finding.value());
    terminal.note(puzzle + " " + part + ": " + submission.value());

    if (submission.accepted().isPresent() && (!force || submission.isSolved())) {
      return alreadySolved(submission);
    }
    Optional<String> knownWrong = submission.knownWrong();
    if (knownWrong.isPresent()) {
      return report(
          ExitStatus.FAILED, "refused", submission.value(), "Not sent: " + knownWrong.get() + ".");
    }
    submission.requireNoLockOut();
    submission.catchUp();
    if (submission.isSolved()) {
      return alreadySolved(submission);
    }
    if (!yes && !confirmed()) {
      return report(ExitStatus.FAILED, "refused", submission.value(), "Not sent.");
    }
    return judge(submission, submission.send());
  }

  private Report alreadySolved(Submission submission) {
    String accepted = submission.accepted().orElse(submission.value());
    boolean same = accepted.equals(submission.value());
    return report(
        same ? ExitStatus.OK : ExitStatus.FAILED,
        "solved",
        submission.value(),
        "Not sent: this part is already solved, "
            + (same ? "with that answer." : "and its answer is " + accepted + "."));
  }

  private boolean confirmed() {
    return terminal
        .confirm("Send it?")
        .orElseThrow(
            () -> new BadInputException("not sent: nobody answered; --yes sends without asking"));
  }

  private Report judge(Submission submission, Reply reply) {
    String outcome = reply.kind().name().toLowerCase(Locale.ROOT).replace('_', '-');
    String wait = " Wait " + EventCalendar.span(reply.pause()) + " before the next try.";
    String value = submission.value();
    return switch (reply.kind()) {
      case RIGHT -> report(ExitStatus.OK, outcome, value, "Right! The answer is stored.");
      case YEAR_FINISHED ->
          report(
              ExitStatus.OK, outcome, value, "That finishes " + submission.puzzle().year() + "!");
      case WRONG, TOO_HIGH, TOO_LOW ->
          report(
              ExitStatus.FAILED,
              outcome,
              value,
              (reply.kind() == Reply.Kind.WRONG
                      ? "Wrong."
                      : "Wrong: " + outcome.replace('-', ' ') + ".")
                  + (reply.isSomeoneElses()
                      ? " It is right for someone else: is the stored input this account's?"
                      : "")
                  + wait);
      case TOO_SOON ->
          report(
              ExitStatus.TROUBLE,
              outcome,
              value,
              "Not judged: the last answer was too recent." + wait);
      case WRONG_LEVEL -> {
        submission.catchUp();
        yield submission.isSolved()
            ? alreadySolved(submission)
            : report(
                ExitStatus.TROUBLE,
                outcome,
                value,
                "Not judged: the site says that this part is not open.");
      }
      case UNRECOGNISED ->
          report(
              ExitStatus.TROUBLE,
              outcome,
              value,
              "The site's reply was not recognised, so nothing was stored. It said: "
                  + reply.text().substring(0, Math.min(500, reply.text().length())));
    };
  }

  private Report report(ExitStatus status, String outcome, String value, String message) {
    return Report.text(out -> out.println(message))
        .plain(
            out -> {
              out.println(outcome);
              terminal.note(message);
            })
        .json(
            () ->
                Json.object()
                    .put("outcome", outcome)
                    .put("answer", value.isEmpty() ? null : value)
                    .put("message", message))
        .status(status);
  }
}
