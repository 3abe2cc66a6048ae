package aoc.internal.site;

import aoc.api.BadInputException;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.site.Transport.Response;
import aoc.internal.store.Guesses.Guess;
import aoc.internal.store.KnownAnswer;
import aoc.internal.store.KnownAnswer.Standing;
import aoc.internal.store.Profile;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One answer on its way to the site. A wrong one costs a lock-out, so all that is known is asked
 * first.
 */
public record Submission(
    Session session, Downloads downloads, PuzzleId puzzle, Part part, String value) {
  /** The answer that the store holds as accepted, if the part is solved. */
  public Optional<String> accepted() {
    return Optional.ofNullable(profile().answers().of(puzzle).get(part))
        .filter(known -> known.standing() == Standing.CONFIRMED)
        .map(KnownAnswer::value);
  }

  public boolean isSolved() {
    return profile().stars(puzzle) >= part.number();
  }

  /** Why earlier guesses show this one to be wrong. */
  public Optional<String> knownWrong() {
    return profile().guesses().objection(puzzle, part, value);
  }

  /** Whether this very answer went out before, and no reply to it was read. */
  public boolean lostItsReply() {
    return unanswered().answers().contains(value);
  }

  /** Throws unless the stored input is this account's, and the part is open. */
  public void requireOpen() {
    downloads.requireOwnInput(puzzle);
    if (profile().stars(puzzle) < part.number() - 1) {
      throw new BadInputException(part + " of " + puzzle + " is locked until part 1 is solved");
    }
  }

  /** Sends the answer, once, and stores what the reply teaches. */
  public Reply send() {
    Token token = session.token();
    return session
        .transport()
        .alone(
            () -> {
              session.requireNoLockOut();
              Set<String> earlier = unanswered().answers();
              // Noted first, since this process may end before the reply comes.
              unanswered().replace(Stream.concat(earlier.stream(), Stream.of(value)));
              Response response;
              try {
                response =
                    session
                        .transport()
                        .post(
                            Downloads.path(puzzle) + "/answer",
                            token,
                            Map.of("level", "" + part.number(), "answer", value));
              } catch (SiteException e) {
                throw new SiteException(
                    e.getMessage()
                        + ". The answer may have arrived: it was not sent again, and the next try looks at the page first");
              }
              Reply reply =
                  Reply.of(
                      PageText.printable(
                          Session.page(response, token, "the answer to " + puzzle).message()));
              remember(reply);
              if (reply.kind() != Reply.Kind.UNRECOGNISED) {
                unanswered().replace(earlier.stream());
              }
              return reply;
            });
  }

  private void remember(Reply reply) {
    if (!reply.pause().isZero()) {
      profile().lockOut().write(session.calendar().time().now().plus(reply.pause()).toString());
    }
    reply.hint().ifPresent(hint -> profile().guesses().add(puzzle, new Guess(part, hint, value)));
    if (reply.kind() == Reply.Kind.RIGHT || reply.kind() == Reply.Kind.YEAR_FINISHED) {
      if (puzzle.parts().contains(part)) {
        profile().answers().set(puzzle, part, value, Standing.CONFIRMED, /* force= */ true);
      }
      profile().awardStars(puzzle, part.number());
      downloads.expire(puzzle);
    }
  }

  private Unanswered unanswered() {
    return new Unanswered(profile(), puzzle, part);
  }

  private Profile profile() {
    return session.profile();
  }
}
