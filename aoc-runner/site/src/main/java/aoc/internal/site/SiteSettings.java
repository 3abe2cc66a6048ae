package aoc.internal.site;

import aoc.api.BadInputException;
import aoc.internal.kit.Installation;
import java.net.URI;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.net.ssl.SSLContext;

/** Where the site is and how to approach it, from the environment. */
record SiteSettings(
    URI base,
    String userAgent,
    Duration spacing,
    Duration timeout,
    Optional<WebProxy> proxy,
    Optional<SSLContext> trust) {
  static final String SITE = "https://adventofcode.com";
  private static final Duration SPACING = Duration.ofSeconds(3);
  private static final Duration TIMEOUT = Duration.ofSeconds(30);

  static SiteSettings of(Map<String, String> environment, Optional<String> contact) {
    URI base = uri(variable(environment, "AOC_SITE_URL").orElse(SITE).replaceFirst("/+$", ""));
    boolean loopback = base.getHost().matches("localhost|127(\\.\\d{1,3}){3}|\\[::1]");
    if (!"https".equals(base.getScheme()) && !(loopback && "http".equals(base.getScheme()))) {
      throw new BadInputException(
          "AOC_SITE_URL must be https, or http on loopback: the token would travel in the clear");
    }
    Duration spacing = seconds(environment, "AOC_REQUEST_SPACING").orElse(SPACING);
    return new SiteSettings(
        base,
        "aoc-java/"
            + Installation.version()
            + contact.map(SiteSettings::checkedContact).map(text -> " (" + text + ")").orElse(""),
        loopback ? spacing : Collections.max(List.of(spacing, SPACING)),
        seconds(environment, "AOC_REQUEST_TIMEOUT")
            .filter(limit -> !limit.isZero())
            .orElse(TIMEOUT),
        loopback ? Optional.empty() : WebProxy.toward(base, environment),
        "https".equals(base.getScheme()) ? Authorities.namedIn(environment) : Optional.empty());
  }

  /** The contact goes into a header, which holds one line of ASCII. */
  static String checkedContact(String contact) {
    if (!contact.matches("[ -~]{1,200}")) {
      throw new BadInputException(
          "the contact must be one line of at most 200 ASCII characters, such as an e-mail address");
    }
    return contact;
  }

  private static URI uri(String text) {
    try {
      URI uri = URI.create(text);
      if (uri.getHost() != null) {
        return uri;
      }
    } catch (IllegalArgumentException e) {
      // Reported below, without the text, which may hold a password.
    }
    throw new BadInputException("AOC_SITE_URL is not a URL");
  }

  private static Optional<Duration> seconds(Map<String, String> environment, String name) {
    return variable(environment, name)
        .map(
            text -> {
              if (!text.matches("\\d{1,5}(\\.\\d+)?")) {
                throw new BadInputException(
                    name + " must be a number of seconds, not '" + text + "'");
              }
              return Duration.ofMillis(Math.round(Double.parseDouble(text) * 1000));
            });
  }

  static Optional<String> variable(Map<String, String> environment, String... names) {
    return Arrays.stream(names)
        .map(name -> environment.getOrDefault(name, "").strip())
        .filter(value -> !value.isEmpty())
        .findFirst();
  }
}
