package aoc.internal.site;

import aoc.api.BadInputException;
import aoc.internal.store.Profile;
import java.util.Map;
import java.util.Optional;

/** A session token, and where it came from. It never prints itself. */
public final class Token {
  private static final String VARIABLE = "AOC_SESSION";

  private final String secret;
  private final String source;
  private final String remedy;

  private Token(String secret, String source, String remedy) {
    this.secret = secret;
    this.source = source;
    this.remedy = remedy;
  }

  /** Whether {@link #find} has anything to find. */
  public static boolean exists(Map<String, String> environment, Profile profile) {
    return isInEnvironment(environment) || profile.token().read().isPresent();
  }

  public static boolean isInEnvironment(Map<String, String> environment) {
    return !environment.getOrDefault(VARIABLE, "").isBlank();
  }

  /** The token in the environment, or else the profile's. */
  static Optional<Token> find(Map<String, String> environment, Profile profile) {
    String login = "'aoc login" + profile.option() + "'";
    if (isInEnvironment(environment)) {
      return Optional.of(
          clean(
              environment.getOrDefault(VARIABLE, ""),
              "the environment variable " + VARIABLE,
              "Update or unset that variable (it overrides " + login + ")"));
    }
    return profile
        .token()
        .read()
        .map(stored -> clean(stored, profile.token().file().toString(), "Renew it with " + login));
  }

  /** A token as someone pasted it. */
  public static Token pasted(String text) {
    return clean(text, "what you entered", "Try 'aoc login' again");
  }

  /** Sheds what comes along when a cookie is copied: a header, quotes, invisible marks. */
  private static Token clean(String text, String source, String remedy) {
    String secret =
        text.replaceAll("[\"'\\s\\p{Cf}]", "")
            .replaceFirst("(?i)^(cookie:)?(.*;)?session[=:]", "")
            .replaceFirst(";.*", "");
    if (!secret.matches("[A-Za-z0-9_-]{1,4096}")) {
      throw new BadInputException(
          "the token from "
              + source
              + " is "
              + (secret.isEmpty() ? "empty" : "not a session token")
              + ": expected the value of the site's 'session' cookie, a long run of hexadecimal digits");
    }
    return new Token(secret, source, remedy);
  }

  String secret() {
    return secret;
  }

  /** A text with the token taken out, should the site have echoed it. */
  String redact(String text) {
    return secret.length() < 8 ? text : text.replace(secret, "<token>");
  }

  SiteException refused(String how) {
    return problem("was refused (" + how + "): it has probably expired");
  }

  SiteException problem(String what) {
    return SiteException.lasting(
        "the token from "
            + source
            + " "
            + what
            + ". "
            + remedy
            + "; a token is the 'session' cookie of a browser that is logged in to the site");
  }

  @Override
  public String toString() {
    return "<token from " + source + ">";
  }
}
