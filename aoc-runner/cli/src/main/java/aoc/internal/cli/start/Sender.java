package aoc.internal.cli.start;

import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.site.Finding;
import aoc.internal.cli.site.Submitter;
import aoc.internal.core.host.Terminal;
import aoc.internal.site.EventCalendar;
import aoc.internal.site.Session;
import aoc.internal.site.SiteException;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.inject.Inject;

/** Sends the answer that was on screen when its key was pressed, and runs nothing. */
public final class Sender {
  /** How long the question waits for checks that are still going on. */
  private static final Duration PATIENCE = Duration.ofSeconds(1);

  private static final Duration PATIENCE_OF_A_PIPE = Duration.ofSeconds(5);

  /** Whether to send without asking, and where to ask if not. */
  public record Consent(boolean given, Keyboard keyboard) {}

  private final Session session;
  private final Submitter submitter;
  private final Terminal terminal;

  /** After a reply that was not read, the stars must be looked up before anything else is sent. */
  private boolean missedAReply;

  @Inject
  Sender(Session session, Submitter submitter, Terminal terminal) {
    this.session = session;
    this.submitter = submitter;
    this.terminal = terminal;
  }

  /**
   * Sends the open part's answer, or claims the last day's star, and says what came of it.
   *
   * @param sawPage whether the stars are known from the puzzle's page
   */
  void send(
      PuzzleId puzzle, Part part, Optional<Offer> onScreen, Consent consent, boolean sawPage) {
    Optional<Duration> lockOut = session.lockOut();
    Optional<Offer> offer = onScreen.filter(shown -> shown.part == part);
    if (lockOut.isPresent()) {
      say("Not sent: locked out for another " + EventCalendar.span(lockOut.get()) + ".");
    } else if (offer.isPresent()) {
      Duration patience = terminal.typed() ? PATIENCE : PATIENCE_OF_A_PIPE;
      send(puzzle, part, offer.get().standing(patience), consent, sawPage);
    } else if (puzzle.parts().contains(part)) {
      say("Not sent: the latest run has shown no answer to " + part + " of your input.");
    } else {
      send(puzzle, part, new Offer.Standing(Finding.CLAIM, List.of()), consent, sawPage);
    }
  }

  private void send(
      PuzzleId puzzle, Part part, Offer.Standing standing, Consent consent, boolean sawPage) {
    Set<Submitter.Liberty> liberties = EnumSet.noneOf(Submitter.Liberty.class);
    if (terminal.typed()) { // A pipe's "y" was written before there was any doubt.
      liberties.add(Submitter.Liberty.FORCE);
    }
    if (sawPage && !missedAReply) {
      liberties.add(Submitter.Liberty.TRUST_STARS);
    }
    try {
      Submitter.Outcome outcome =
          submitter.submit(
              new Submitter.Request(
                  puzzle, part, standing::finding, liberties, () -> agrees(standing, consent)));
      missedAReply |= outcome.word().equals("unrecognised");
      say(outcome.message());
    } catch (SiteException e) {
      missedAReply = true;
      throw e;
    }
  }

  private boolean agrees(Offer.Standing standing, Consent consent) {
    if (!standing.unchecked().isEmpty()) {
      terminal.note("Not checked yet: " + String.join(", ", standing.unchecked()) + ".");
    }
    return standing.finding().refusal().isPresent()
        ? consent.keyboard().confirm("Send it anyway?")
        : consent.given() || consent.keyboard().confirm("Send it?");
  }

  private void say(String text) {
    terminal.out().println(text);
  }
}
