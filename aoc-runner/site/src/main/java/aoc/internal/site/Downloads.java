package aoc.internal.site;

import aoc.api.BadInputException;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.kit.UserFiles;
import aoc.internal.site.Transport.Response;
import aoc.internal.store.Change;
import aoc.internal.store.Hashes;
import aoc.internal.store.KnownAnswer.Standing;
import aoc.internal.store.Note;
import aoc.internal.store.Profile;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Brings inputs and pages into a profile, asking the site only for what the store lacks. */
public final class Downloads {
  private final Session session;
  private final Profile profile;
  private final Consumer<String> notes;

  /**
   * {@code notes} hears what the user should know, such as a stored answer that the site corrects.
   */
  public Downloads(Session session, Consumer<String> notes) {
    this.session = session;
    this.profile = session.profile();
    this.notes = notes;
  }

  /** Downloads the input unless it is stored, and says whether it did. */
  public boolean input(PuzzleId puzzle) {
    if (profile.inputs().has(puzzle)) {
      return false;
    }
    session.calendar().requireUnlocked(puzzle);
    Token token = session.token();
    return session
        .transport()
        .alone(
            () -> {
              if (profile.inputs().has(puzzle)) {
                return false; // Another process fetched it while we waited.
              }
              profile.inputs().add(puzzle, served(puzzle, token), /* force= */ false);
              return true;
            });
  }

  /** The input as the site serves it to this account, whose hash is noted. */
  private byte[] served(PuzzleId puzzle, Token token) {
    Response response = session.transport().get(path(puzzle) + "/input", Optional.of(token));
    Session.check(response, token, "the input of " + puzzle);
    try {
      servedHash(puzzle).write(Hashes.of(UserFiles.decode(response.body).text()));
      return response.body;
    } catch (BadInputException e) {
      if (response.text().contains("Please log in") || new Page(response.text()).isLoggedOut()) {
        throw token.refused("the site asked for a log-in");
      }
      throw new SiteException(
          "the site sent no usable input for "
              + puzzle
              + ", and nothing was stored: "
              + e.getMessage());
    }
  }

  /** Learns the accepted answers for the stored input, unless all are known. */
  public void answers(PuzzleId puzzle, boolean refresh) {
    long confirmed =
        profile.answers().of(puzzle).values().stream()
            .filter(known -> known.standing() == Standing.CONFIRMED)
            .count();
    if (refresh || confirmed < puzzle.parts().size()) {
      Optional<Page> cached =
          refresh
              ? Optional.empty()
              : cachedUnlessStale(puzzle, page -> page.answers().size() >= puzzle.parts().size());
      learn(puzzle, cached.orElseGet(() -> download(puzzle)));
    }
  }

  /** The puzzle to read. Without a token that is the public first part, which is not cached. */
  public Page text(PuzzleId puzzle, boolean refresh) {
    Optional<Page> cached =
        refresh
            ? Optional.empty()
            : cachedUnlessStale(puzzle, page -> page.articles().size() > 1 || !session.hasToken());
    if (cached.isPresent()) {
      return cached.get();
    }
    if (session.hasToken()) {
      return current(puzzle);
    }
    session.calendar().requireUnlocked(puzzle);
    Response response = session.transport().get(path(puzzle), Optional.empty());
    Session.checkStatus(response, "the page of " + puzzle);
    return requirePuzzle(new Page(response.text()), puzzle);
  }

  /**
   * As {@link #text}, but where the site fails, an outdated page will do unless a fresh one was
   * asked for.
   */
  public Page textEvenIfOld(PuzzleId puzzle, boolean refresh) {
    try {
      return text(puzzle, refresh);
    } catch (SiteException e) {
      Page old = cached(puzzle).filter(page -> !refresh).orElseThrow(() -> e);
      notes.accept("showing the cached page, since " + e.getMessage());
      return old;
    }
  }

  /** The page as it was last fetched, however long ago. */
  public Optional<Page> cached(PuzzleId puzzle) {
    return cachedUnlessStale(puzzle, page -> true);
  }

  /** The page as it is now, with its answers learned. */
  Page current(PuzzleId puzzle) {
    Page page = download(puzzle);
    learn(puzzle, page);
    return page;
  }

  /** Looks at the puzzle's page, which reveals a part that was solved in the browser. */
  public void catchUp(PuzzleId puzzle) {
    requireOwnInput(puzzle);
    current(puzzle);
  }

  void requireOwnInput(PuzzleId puzzle) {
    input(puzzle);
    if (holdsOtherInput(puzzle)) {
      throw new BadInputException(
          "the stored input of "
              + puzzle
              + " is not the one that the site gave you; remove it with 'aoc input remove'");
    }
  }

  /** Marks the cached page as outdated, but keeps it for reading offline. */
  void expire(PuzzleId puzzle) {
    CachedReply.read(pageNote(puzzle))
        .ifPresent(old -> new CachedReply(Instant.EPOCH, old.body()).write(pageNote(puzzle)));
  }

  /**
   * Whether the stored input is not this account's. One that was added by hand costs a download to
   * tell.
   */
  boolean holdsOtherInput(PuzzleId puzzle) {
    if (servedHash(puzzle).read().isEmpty()) {
      served(puzzle, session.token());
    }
    return !servedHash(puzzle)
        .read()
        .equals(Optional.of(Hashes.of(profile.inputs().require(puzzle).text())));
  }

  static String path(PuzzleId puzzle) {
    return "/" + puzzle.year() + "/day/" + puzzle.day();
  }

  private Optional<Page> cachedUnlessStale(PuzzleId puzzle, Predicate<Page> isFinal) {
    return CachedReply.read(pageNote(puzzle))
        .flatMap(
            reply ->
                Optional.of(new Page(reply.body()).of(puzzle))
                    .filter(
                        page ->
                            isFinal.test(page) || reply.isFresh(session.calendar().time().now())));
  }

  private Page download(PuzzleId puzzle) {
    session.calendar().requireUnlocked(puzzle);
    Token token = session.token();
    Response response = session.transport().get(path(puzzle), Optional.of(token));
    Page page = requirePuzzle(Session.page(response, token, "the page of " + puzzle), puzzle);
    profile.awardStars(puzzle, page.stars());
    new CachedReply(session.calendar().time().now(), page.content()).write(pageNote(puzzle));
    return page;
  }

  private static Page requirePuzzle(Page page, PuzzleId puzzle) {
    if (page.articles().isEmpty()) {
      throw new SiteException(
          "the site's page for " + puzzle + " holds no puzzle, and nothing was stored");
    }
    return page.of(puzzle);
  }

  private void learn(PuzzleId puzzle, Page page) {
    if (page.answers().isEmpty() || profile.inputs().get(puzzle).isEmpty()) {
      return;
    }
    if (holdsOtherInput(puzzle)) {
      notes.accept(
          "the stored input of "
              + puzzle
              + " is not the one that the site gave you, so the site's answers were not taken");
    } else {
      for (Part part :
          puzzle.parts().subList(0, Math.min(puzzle.parts().size(), page.answers().size()))) {
        String accepted = page.answers().get(part.number() - 1);
        if (profile.answers().set(puzzle, part, accepted, Standing.CONFIRMED, /* force= */ true)
            == Change.REPLACED) {
          notes.accept(
              "the site accepted "
                  + accepted
                  + " for "
                  + puzzle
                  + " "
                  + part
                  + "; that replaces the stored answer, which is kept");
        }
      }
    }
  }

  private Note pageNote(PuzzleId puzzle) {
    return profile.note("pages", puzzle, ".html");
  }

  private Note servedHash(PuzzleId puzzle) {
    return profile.note("served", puzzle, ".sha256");
  }
}
