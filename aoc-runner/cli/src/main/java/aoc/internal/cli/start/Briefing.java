package aoc.internal.cli.start;

import aoc.api.BadInputException;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.site.ExampleFetcher;
import aoc.internal.core.host.Terminal;
import aoc.internal.site.Downloads;
import aoc.internal.site.Page;
import aoc.internal.site.PageText;
import aoc.internal.site.Session;
import aoc.internal.site.SiteException;
import javax.inject.Inject;

/**
 * Gets what a part needs from the site: the input, the text and the example. It does what it can,
 * and says what is missing.
 */
final class Briefing {
  private final Session session;
  private final Downloads downloads;
  private final ExampleFetcher examples;
  private final Terminal terminal;

  @Inject
  Briefing(Session session, Downloads downloads, ExampleFetcher examples, Terminal terminal) {
    this.session = session;
    this.downloads = downloads;
    this.examples = examples;
    this.terminal = terminal;
  }

  /** Better to hear of a missing token before the countdown than at midnight. */
  void checkLogin() {
    attempt("nothing can be fetched or sent for you", session::requireToken);
  }

  void fetchInput(PuzzleId puzzle) {
    if (session.hasToken()) {
      attempt("the input is missing", () -> downloads.input(puzzle));
    }
  }

  /** Shows the text from one part on, takes the examples, and says whether the page was there. */
  boolean show(PuzzleId puzzle, Part first) {
    return attempt(
        "the text and the example are missing",
        () -> {
          Page page = downloads.textEvenIfOld(puzzle, /* refresh= */ false);
          terminal.out().println("\n" + PageText.render(page, first, terminal.colour()) + "\n");
          for (Part part : puzzle.parts()) {
            if (part.number() <= page.parts()) {
              examples.keepIfNew(puzzle, page, part).map(ExampleFetcher.Outcome::message).ifPresent(terminal.out()::println);
            }
          }
        });
  }

  private boolean attempt(String consequence, Runnable step) {
    try {
      step.run();
      return true;
    } catch (SiteException | BadInputException e) {
      terminal.warn(consequence + ": " + e.getMessage());
      return false;
    }
  }
}
