package aoc.internal.cli.start;

import static java.util.Comparator.naturalOrder;

import aoc.api.BadInputException;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.site.ExampleFetcher;
import aoc.internal.core.host.Terminal;
import aoc.internal.site.Downloads;
import aoc.internal.site.EventCalendar;
import aoc.internal.site.Page;
import aoc.internal.site.PageText;
import aoc.internal.site.Session;
import aoc.internal.site.SiteException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import javax.inject.Inject;

/**
 * Gets what a part needs from the site: the input, the text and the example. It does what it can,
 * says what is missing, and knows when to try again.
 */
final class Briefing {
  /** The seconds before each new try. After the last one, it takes a key. */
  private static final List<Integer> PAUSES = List.of(2, 4, 8, 16, 32, 60, 60, 60);

  /** Nobody is there to give up, and the next key waits. */
  private static final int TRIES_FROM_A_PIPE = 2;

  private final Session session;
  private final Downloads downloads;
  private final ExampleFetcher examples;
  private final Terminal terminal;
  private final List<Optional<Duration>> failures = new ArrayList<>();
  private volatile Optional<Instant> nextTry = Optional.empty();
  private volatile Optional<Part> unread = Optional.of(Part.ONE);
  private final AtomicInteger retries = new AtomicInteger();

  @Inject
  Briefing(Session session, Downloads downloads, ExampleFetcher examples, Terminal terminal) {
    this.session = session;
    this.downloads = downloads;
    this.examples = examples;
    this.terminal = terminal;
  }

  /** Makes a try due now, after which the pauses start afresh. */
  void hurry() {
    retries.set(0);
    nextTry = Optional.of(now());
  }

  /** Shows the text of part 2, and takes its example, now or at a later try. */
  synchronized void openPartTwo(PuzzleId puzzle) {
    unread = Optional.of(Part.TWO);
    retries.set(0);
    fetch(puzzle);
  }

  boolean isDue() {
    return nextTry.filter(time -> !time.isAfter(now())).isPresent();
  }

  boolean willTryAgain() {
    return nextTry.isPresent();
  }

  /** Tries to get what is missing, and says whether anything came. */
  synchronized boolean fetch(PuzzleId puzzle) {
    failures.clear();
    boolean news =
        session.hasToken() && attempt("the input is missing", () -> downloads.input(puzzle));
    Optional<Part> first = unread;
    if (first.isPresent()) {
      news |= attempt("the text and the example are missing", () -> show(puzzle, first.get()));
    }
    Optional<Duration> least = failures.stream().flatMap(Optional::stream).max(naturalOrder());
    nextTry = Optional.empty();
    int tried = retries.getAndIncrement();
    if (least.isPresent() && tried < (terminal.typed() ? PAUSES.size() : TRIES_FROM_A_PIPE)) {
      Duration pause = Collections.max(List.of(least.get(), Duration.ofSeconds(PAUSES.get(tried))));
      nextTry = Optional.of(now().plus(pause));
      terminal.note("Trying again in " + EventCalendar.span(pause) + ".");
    } else if (!failures.isEmpty()) {
      terminal.note("r tries again, and l logs in with a new token.");
    }
    return news;
  }

  /** Shows the whole text. */
  void read(PuzzleId puzzle) {
    print(page(puzzle), Part.ONE);
  }

  /** An outdated page will do while the site fails, but only if it has the open part. */
  Page page(PuzzleId puzzle) {
    int open = Math.min(puzzle.parts().size(), session.profile().stars(puzzle) + 1);
    return downloads.cached(puzzle).filter(old -> old.parts() >= open).isPresent()
        ? downloads.textEvenIfOld(puzzle, /* refresh= */ false)
        : downloads.text(puzzle, /* refresh= */ false);
  }

  private boolean show(PuzzleId puzzle, Part first) {
    Page page = page(puzzle);
    print(page, first);
    unread = Optional.empty();
    for (Part part : puzzle.parts()) {
      if (part.number() >= first.number()
          && part.number() <= page.parts()
          && examples.isWorthALook(puzzle, part)) {
        tell(part, examples.keepBest(puzzle, page, part));
      }
    }
    return true;
  }

  private void tell(Part part, Optional<String> kept) {
    terminal
        .out()
        .println(
            kept.map(
                    what ->
                        what
                            + "\nIf that is wrong: f fixes its answer, c chooses another, d drops it.")
                .orElse(
                    "The page has no example of "
                        + part
                        + " that is clear enough to take. Is there one? c chooses it, a adds your own."));
  }

  private void print(Page page, Part first) {
    terminal.out().println("\n" + PageText.render(page, first, terminal.colour()) + "\n");
  }

  private boolean attempt(String consequence, BooleanSupplier step) {
    try {
      return step.getAsBoolean();
    } catch (SiteException | BadInputException e) {
      terminal.warn(consequence + ": " + e.getMessage());
      failures.add(e instanceof SiteException site ? site.leastPause() : Optional.empty());
      return false;
    }
  }

  private Instant now() {
    return session.calendar().time().now();
  }
}
