package aoc.internal.cli.site;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.cli.common.Surroundings;
import aoc.internal.core.host.Terminal;
import aoc.internal.kit.TextFile;
import aoc.internal.kit.UserFiles;
import aoc.internal.site.Session;
import aoc.internal.site.Token;
import aoc.internal.store.Profile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import javax.inject.Inject;
import javax.inject.Provider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/**
 * {@code aoc login}. The token is never an argument, where other users and the shell's history
 * would see it.
 */
@CommandLine.Command(
    description = {
      "Check and store your session token for the site.",
      "It is read from a hidden prompt, or from standard input."
    })
public final class LoginCommand implements BuiltInCommand, Callable<ExitStatus> {
  public static final String PROMPT =
      "Paste the 'session' cookie of a browser that is logged in (it stays hidden): ";

  @Option(
      names = "--contact",
      paramLabel = "TEXT",
      description = "How the site's keeper can reach you; sent in the User-Agent.")
  @Nullable String contact;

  /** Caught here, because picocli's complaint would print a token given by mistake. */
  @CommandLine.Unmatched List<String> stray = new ArrayList<>();

  private final Provider<Session> sessions;
  private final Provider<Profile> profile;
  private final Surroundings surroundings;
  private final Terminal terminal;

  @Inject
  LoginCommand(Provider<Session> sessions, Provider<Profile> profile, Surroundings surroundings) {
    this.sessions = sessions;
    this.profile = profile;
    this.surroundings = surroundings;
    this.terminal = surroundings.terminal();
  }

  @Override
  public ExitStatus call() throws IOException {
    if (!stray.isEmpty()) {
      throw new BadInputException(
          "'aoc login' takes only --contact: it reads the token from a prompt or standard input");
    }
    Session session = sessions.get();
    Token token = terminal.typed() ? ask(session) : readPiped();
    if (contact != null && !contact.isBlank()) {
      session.setContact(contact.strip());
    }
    String account = session.login(token);
    terminal
        .out()
        .println("Profile '" + profile.get().name() + "' is logged in as account " + account + ".");
    if (session.contact().isEmpty()) {
      terminal.warn(
          "the site asks for a contact in the User-Agent; give one with --contact or AOC_CONTACT");
    }
    if (Token.isInEnvironment(surroundings.environment())) {
      terminal.warn("AOC_SESSION is set, and overrides the token that was just stored");
    }
    return ExitStatus.OK;
  }

  private Token ask(Session session) {
    Token token = Token.pasted(terminal.askSecret(PROMPT));
    if (contact == null && session.contact().isEmpty()) {
      contact =
          terminal
              .ask("A contact for the User-Agent, such as an e-mail address (Enter skips): ")
              .orElse("");
    }
    return token;
  }

  /**
   * The first line is the token. A second is the contact, if it looks like an address and not like
   * more secret.
   */
  private Token readPiped() {
    List<String> lines =
        TextFile.decode(UserFiles.bytes("-", terminal.in()))
            .text()
            .lines()
            .filter(line -> !line.isBlank())
            .toList();
    if (contact == null && lines.size() > 1 && lines.get(1).matches(".*(@|://).*")) {
      contact = lines.get(1);
    }
    return Token.pasted(lines.isEmpty() ? "" : lines.get(0));
  }
}
