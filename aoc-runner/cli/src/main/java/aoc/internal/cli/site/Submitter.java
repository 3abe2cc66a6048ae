package aoc.internal.cli.site;

import aoc.api.ExitStatus;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.report.Wording;
import aoc.internal.core.host.Terminal;
import aoc.internal.site.Downloads;
import aoc.internal.site.EventCalendar;
import aoc.internal.site.Reply;
import aoc.internal.site.Session;
import aoc.internal.site.Submission;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javax.inject.Inject;

/**
 * The only way by which an answer is ever sent, for {@code aoc submit} and for the key of {@code
 * aoc start}.
 */
public final class Submitter {
  private static final String FORCE_ADVICE = " ('aoc submit --force' sends it anyway)";

  /** How often "too soon" is waited out, lest a confused site be asked for ever. */
  private static final int MOST_TRIES = 3;

  /** How a submission departs from the most careful one. */
  public enum Liberty {
    /** Sends even a doubtful answer. */
    FORCE,
    /** Waits out a lock-out. */
    WAIT,
    /** Does not look at the puzzle's page first. */
    TRUST_STARS
  }

  /** The user's last word. */
  public interface Consent {
    /** {@code inDoubt} says that a warning about this answer has just been shown. */
    boolean isGiven(boolean inDoubt);
  }

  /**
   * What to send.
   *
   * @param answer asked once the page has been read, since that may settle the matter
   * @param consent asked last, once nothing stops the sending
   */
  public record Request(
      PuzzleId puzzle,
      Part part,
      Supplier<Finding> answer,
      Set<Liberty> liberties,
      Consent consent) {}

  /** How it ended, as an exit status, as one of the words in docs/site.md, and in a sentence. */
  public record Outcome(ExitStatus status, String word, String value, String message) {}

  private final Session session;
  private final Downloads downloads;
  private final Countdown countdown;
  private final Terminal terminal;

  @Inject
  Submitter(Session session, Downloads downloads, Countdown countdown, Terminal terminal) {
    this.session = session;
    this.downloads = downloads;
    this.countdown = countdown;
    this.terminal = terminal;
  }

  public Outcome submit(Request request) {
    PuzzleId puzzle = request.puzzle();
    boolean force = request.liberties().contains(Liberty.FORCE);
    boolean wait = request.liberties().contains(Liberty.WAIT);
    session.calendar().requireUnlocked(puzzle);
    // The page comes first, since an answer that was given in a browser is evidence too.
    boolean lockedOut = !wait && session.lockOut().isPresent();
    boolean solved = session.profile().stars(puzzle) >= request.part().number();
    if (!lockedOut && !solved && !request.liberties().contains(Liberty.TRUST_STARS)) {
      downloads.catchUp(puzzle);
    }
    Finding finding =
        puzzle.parts().contains(request.part()) ? request.answer().get() : Finding.CLAIM;
    String value = finding.value();
    if (value.isEmpty()) {
      return refused(finding.status(), value, finding.refusal().orElseThrow());
    }
    Submission submission = new Submission(session, downloads, puzzle, request.part(), value);
    terminal.note(puzzle + " " + request.part() + ": " + Wording.shortened(value));
    if (submission.isSolved() || (submission.accepted().isPresent() && !force)) {
      return alreadySolved(submission);
    }
    Optional<String> refusal =
        submission
            .knownWrong()
            .or(() -> finding.refusal().filter(why -> !force).map(why -> why + FORCE_ADVICE));
    if (refusal.isPresent()) {
      return refused(ExitStatus.FAILED, value, refusal.get());
    }
    if (lockedOut) {
      session.requireNoLockOut();
      return submit(request); // It ended while the solver ran, and the page is still to be read.
    }
    submission.requireOpen();
    finding.refusal().ifPresent(terminal::warn);
    finding.misses().forEach(terminal::warn);
    boolean lostItsReply = submission.lostItsReply();
    if (lostItsReply) {
      terminal.warn(
          "this answer was sent before, and its reply was lost. The part still has no star, so"
              + " either it never arrived, or it is wrong");
    }
    boolean inDoubt = finding.refusal().isPresent() || !finding.misses().isEmpty() || lostItsReply;
    if (!request.consent().isGiven(inDoubt)) {
      return new Outcome(ExitStatus.FAILED, "refused", value, "Not sent.");
    }
    return judge(submission, wait ? sendWhenAllowed(submission) : submission.send());
  }

  private static Outcome refused(ExitStatus status, String value, String why) {
    return new Outcome(status, "refused", value, "Not sent: " + why + ".");
  }

  /**
   * An answer that came too soon was not judged, so sending it again cannot count against the user.
   */
  private Reply sendWhenAllowed(Submission submission) {
    for (int tries = 1; ; tries++) {
      session
          .lockOut()
          .ifPresent(
              left ->
                  countdown.until(
                      session.calendar().time().now().plus(left),
                      "the end of the lock-out",
                      () -> false));
      Reply reply = submission.send();
      if (reply.kind() != Reply.Kind.TOO_SOON || tries == MOST_TRIES) {
        return reply;
      }
    }
  }

  private static Outcome alreadySolved(Submission submission) {
    String accepted = submission.accepted().orElse(submission.value());
    boolean same = accepted.equals(submission.value());
    return new Outcome(
        same ? ExitStatus.OK : ExitStatus.FAILED,
        "solved",
        submission.value(),
        "Not sent: this part is already solved, "
            + (same ? "with that answer." : "and its answer is " + accepted + "."));
  }

  private Outcome judge(Submission submission, Reply reply) {
    String outcome = reply.kind().name().toLowerCase(Locale.ROOT).replace('_', '-');
    String wait = " Wait " + EventCalendar.span(reply.pause()) + " before the next try.";
    String value = submission.value();
    return switch (reply.kind()) {
      case RIGHT -> new Outcome(ExitStatus.OK, outcome, value, "Right! The answer is stored.");
      case YEAR_FINISHED ->
          new Outcome(
              ExitStatus.OK, outcome, value, "That finishes " + submission.puzzle().year() + "!");
      case WRONG, TOO_HIGH, TOO_LOW ->
          new Outcome(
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
          new Outcome(
              ExitStatus.TROUBLE,
              outcome,
              value,
              "Not judged: the last answer was too recent." + wait);
      case WRONG_LEVEL -> {
        downloads.catchUp(submission.puzzle());
        yield submission.isSolved()
            ? alreadySolved(submission)
            : new Outcome(
                ExitStatus.TROUBLE,
                outcome,
                value,
                "Not judged: the site says that this part is not open.");
      }
      case UNRECOGNISED ->
          new Outcome(
              ExitStatus.TROUBLE,
              outcome,
              value,
              "The site's reply was not recognised, so nothing was stored. It said: "
                  + reply.text().substring(0, Math.min(500, reply.text().length())));
    };
  }
}
