package aoc.internal.site;

import aoc.internal.site.Transport.Response;
import aoc.internal.store.Hashes;
import aoc.internal.store.Note;
import aoc.internal.store.Profile;
import aoc.internal.store.Store;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A profile's standing with the site: its token, and the account that the token must belong to.
 * Each new token is checked against the account once, before it is used for anything else.
 */
public final class Session {
  private static final String BLOCKED =
      "the site, or a proxy on the way, has blocked this client (too many requests, or no contact in AOC_CONTACT)";

  private final Store store;
  private final Profile profile;
  private final Map<String, String> environment;
  private final Timekeeper time;
  private final Consumer<String> warn;
  private boolean contactMentioned;

  public Session(
      Store store,
      Profile profile,
      Map<String, String> environment,
      Timekeeper time,
      Consumer<String> warn) {
    this.store = store;
    this.profile = profile;
    this.environment = environment;
    this.time = time;
    this.warn = warn;
  }

  /** Checks a token with the site, stores it for this profile, and returns the account's number. */
  public String login(Token token) {
    contactMentioned = true; // Logging in asks for one.
    String account = identify(token);
    profile.token().writeSecret(token.secret());
    return account;
  }

  /** How the site's keeper can reach whoever makes these requests. */
  public Optional<String> contact() {
    return SiteSettings.variable(environment, "AOC_CONTACT").or(() -> store.note("contact").read());
  }

  public void setContact(String contact) {
    store.note("contact").write(SiteSettings.checkedContact(contact));
  }

  public boolean hasToken() {
    return Token.exists(environment, profile);
  }

  /** Throws unless there is a token that has once been accepted for this profile. */
  public void requireToken() {
    token();
  }

  /** Asks the site whether it still accepts the token, and throws if not. */
  public void checkToken() {
    identify(uncheckedToken());
  }

  public EventCalendar calendar() {
    return new EventCalendar(time);
  }

  /** What is left of the site's lock-out. It is taken to span all of an account's puzzles. */
  public Optional<Duration> lockOut() {
    return profile
        .lockOut()
        .readTime()
        .map(calendar()::until)
        .filter(left -> left.compareTo(Duration.ZERO) > 0);
  }

  public void requireNoLockOut() {
    Optional<Duration> left = lockOut();
    if (left.isPresent()) {
      throw new SiteException(
          "not sent: the site has locked you out for another "
              + EventCalendar.span(left.get())
              + "; 'aoc submit --wait' waits it out");
    }
  }

  public Profile profile() {
    return profile;
  }

  Transport transport() {
    Optional<String> contact = contact();
    if (contact.isEmpty() && !contactMentioned) {
      contactMentioned = true;
      warn.accept(
          "the site asks that automated requests name a contact, such as your e-mail address:"
              + " set AOC_CONTACT, or use 'aoc login --contact'");
    }
    return new Transport(SiteSettings.of(environment, contact), store, time);
  }

  /** The token, known to be this profile's account's. */
  Token token() {
    Token token = uncheckedToken();
    if (!checkedToken().read().equals(Optional.of(Hashes.of(token.secret())))) {
      identify(token);
    }
    return token;
  }

  private Token uncheckedToken() {
    return Token.find(environment, profile)
        .orElseThrow(
            () ->
                SiteException.lasting(
                    "profile '%s' has no token: run 'aoc login%s', or set AOC_SESSION"
                        .formatted(profile.name(), profile.option())));
  }

  private String identify(Token token) {
    Response response = transport().get("/settings", Optional.of(token));
    Page page = page(response, token, "the settings page");
    String account =
        page.accountId()
            .orElseThrow(
                () ->
                    new SiteException("the settings page names no account; has the site changed?"));
    store.update(
        () -> {
          String owner = profile.account().read().orElse(account);
          if (!owner.equals(account)) {
            throw token.problem(
                "belongs to account "
                    + account
                    + ", but profile '"
                    + profile.name()
                    + "' is account "
                    + owner
                    + "'s; give each account its own --profile");
          }
          profile.account().write(account);
          checkedToken().writeSecret(Hashes.of(token.secret()));
        });
    return account;
  }

  private Note checkedToken() {
    return profile.note("token-sha256");
  }

  /** A logged-in page, or the error that the reply stands for. */
  static Page page(Response response, Token token, String what) {
    check(response, token, what);
    Page page = new Page(token.redact(response.text()));
    if (page.isLoggedOut()) {
      throw token.refused("the site served its logged-out page");
    }
    return page;
  }

  /** Throws unless the status is 200. The site has several ways of refusing a token. */
  static void check(Response response, Token token, String what) {
    if (response.status == 403) {
      throw token.problem("was refused (HTTP 403): either it has expired, or " + BLOCKED);
    }
    if (response.isRedirect() || Set.of(400, 401).contains(response.status)) {
      throw token.refused("HTTP " + response.status);
    }
    if (response.status == 500) {
      String why = "got HTTP 500: either it is malformed, or the site is in trouble";
      throw new SiteException("" + token.problem(why).getMessage());
    }
    checkStatus(response, what);
  }

  static void checkStatus(Response response, String what) {
    if (response.status != 200) {
      throw new SiteException(
          "the site answered HTTP "
              + response.status
              + " for "
              + what
              + switch (response.status) {
                case 403 -> ": perhaps " + BLOCKED;
                case 404 ->
                    response.text().contains("before it unlocks")
                        ? ": it is still locked; is this computer's clock right?"
                        : ": it is still locked, or does not exist";
                case 429 -> ": too many requests; try again later";
                default -> "; try again later";
              },
          switch (response.status) {
            case 403 -> Optional.empty();
            case 429 -> Optional.of(Duration.ofMinutes(1));
            default -> Optional.of(Duration.ZERO);
          });
    }
  }
}
