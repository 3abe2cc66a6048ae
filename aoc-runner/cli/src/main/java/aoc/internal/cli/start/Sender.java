package aoc.internal.cli.start;

import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.site.Finding;
import aoc.internal.cli.site.Submitter;
import aoc.internal.core.host.Terminal;
import aoc.internal.site.EventCalendar;
import aoc.internal.site.Session;
import aoc.internal.site.Unanswered;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.inject.Inject;

/** Sends the answer that was on screen when its key was pressed, and runs nothing. */
public final class Sender {
  /** The time that the checks get, from when the answer shows, before it may be sent. */
  private static final Duration PATIENCE = Duration.ofSeconds(1);

  private static final Duration PATIENCE_OF_A_PIPE = Duration.ofSeconds(5);

  private enum Stage {
    NOTHING_OUT,
    ASKING,
    AWAITING_REPLY
  }

  /** Whether to send without asking, and where to ask if not. */
  public record Consent(boolean given, Keyboard keyboard) {}

  private final Session session;
  private final Submitter submitter;
  private final Terminal terminal;

  private volatile Stage stage = Stage.NOTHING_OUT;

  @Inject
  Sender(Session session, Submitter submitter, Terminal terminal) {
    this.session = session;
    this.submitter = submitter;
    this.terminal = terminal;
  }

  boolean isAsking() {
    return stage == Stage.ASKING;
  }

  boolean awaitsReply() {
    return stage == Stage.AWAITING_REPLY;
  }

  /** Sends the open part's answer, or claims the last day's star, and says what came of it. */
  void send(PuzzleId puzzle, Part part, Optional<Offer> onScreen, Consent consent) {
    Optional<Duration> lockOut = session.lockOut();
    Optional<Offer> offer = onScreen.filter(shown -> shown.part == part);
    if (lockOut.isPresent()) {
      say("Not sent: locked out for another " + EventCalendar.span(lockOut.get()) + ".");
    } else if (offer.isPresent()) {
      Duration patience = terminal.typed() ? PATIENCE : PATIENCE_OF_A_PIPE;
      send(puzzle, part, offer.get().standing(patience), consent);
    } else if (puzzle.parts().contains(part)) {
      say("Not sent: the latest run has shown no answer to " + part + " of your input.");
    } else {
      send(puzzle, part, new Offer.Standing(Finding.CLAIM, List.of()), consent);
    }
  }

  private void send(PuzzleId puzzle, Part part, Offer.Standing standing, Consent consent) {
    Set<Submitter.Liberty> liberties = EnumSet.noneOf(Submitter.Liberty.class);
    if (terminal.typed()) { // A pipe's "y" was written before there was any doubt.
      liberties.add(Submitter.Liberty.FORCE);
    }
    // The site itself tells of a star from a browser, so a failing page need hold nothing up.
    if (new Unanswered(session.profile(), puzzle, part).answers().isEmpty()) {
      liberties.add(Submitter.Liberty.TRUST_STARS);
    }
    Submitter.Consent agreement = inDoubt -> agrees(standing, consent, inDoubt);
    try {
      say(
          submitter
              .submit(new Submitter.Request(puzzle, part, standing::finding, liberties, agreement))
              .message());
    } finally {
      stage = Stage.NOTHING_OUT;
    }
  }

  private boolean agrees(Offer.Standing standing, Consent consent, boolean inDoubt) {
    if (!standing.unchecked().isEmpty()) {
      terminal.note("Not checked yet: " + String.join(", ", standing.unchecked()) + ".");
    }
    stage = Stage.ASKING;
    boolean agreed =
        (inDoubt && terminal.typed())
            ? consent.keyboard().confirm("Send it anyway?")
            : consent.given() || consent.keyboard().confirm("Send it?");
    if (agreed) {
      stage = Stage.AWAITING_REPLY;
      terminal.note("Sending.");
    }
    return agreed;
  }

  private void say(String text) {
    terminal.out().println(text);
  }
}
