package aoc.internal.cli.start;

import aoc.api.BadInputException;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.Surroundings;
import aoc.internal.cli.site.LoginCommand;
import aoc.internal.core.host.Terminal;
import aoc.internal.site.Session;
import aoc.internal.site.SiteException;
import aoc.internal.site.Token;
import java.util.Optional;
import javax.inject.Inject;

/** Sees to it that the token is good before the unlock, when there is still time to renew it. */
final class Login {
  private final Session session;
  private final Surroundings surroundings;
  private final Terminal terminal;

  @Inject
  Login(Session session, Surroundings surroundings) {
    this.session = session;
    this.surroundings = surroundings;
    this.terminal = surroundings.terminal();
  }

  /** After the unlock, the first download finds out as soon as a check would. */
  void check(PuzzleId puzzle) {
    try {
      if (!session.hasToken() || !session.calendar().isUnlocked(puzzle)) {
        session.checkToken();
        terminal.note("The site accepts your token.");
      }
    } catch (SiteException e) {
      if (e.leastPause().isPresent()) {
        terminal.warn("your token could not be checked: " + e.getMessage());
      } else {
        warnOfBadToken(e);
      }
    } catch (BadInputException e) {
      warnOfBadToken(e);
    }
  }

  /** Asks for a token, and says whether one was stored. */
  boolean renew(Keyboard keyboard) {
    if (Token.isInEnvironment(surroundings.environment())) {
      throw new BadInputException(
          "AOC_SESSION is set, and overrides any other token: quit, and update or unset it");
    }
    Optional<String> account =
        keyboard
            .ask(Question.Kind.SECRET, LoginCommand.PROMPT)
            .filter(pasted -> !pasted.isEmpty())
            .map(pasted -> session.login(Token.pasted(pasted)));
    account.ifPresent(number -> terminal.note("Logged in as account " + number + "."));
    return account.isPresent();
  }

  private void warnOfBadToken(RuntimeException why) {
    terminal.warn("nothing can be fetched or sent for you: " + why.getMessage());
    terminal.note("Press l to log in here.");
  }
}
