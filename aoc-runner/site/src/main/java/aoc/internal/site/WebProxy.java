package aoc.internal.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.api.BadInputException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.URI;
import java.net.URLDecoder;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An HTTP proxy on the way to the site. It prints without its password.
 *
 * @param setting the variable or property that names it
 * @param authorization the value of the Proxy-Authorization header
 */
record WebProxy(InetSocketAddress address, String setting, Optional<String> authorization) {
  /** As in curl. */
  private static final int DEFAULT_PORT = 1080;

  private static final int LAST_PORT = 65_535;

  /** {@link URI} would refuse a password with an unescaped "@", and a host with a "_". */
  private static final Pattern URL =
      Pattern.compile(
          "(?i)(?:http://|(?!\\w+://))(?:(?<user>.*)@)?"
              + "(?<host>[\\w.-]+|\\[[0-9a-f:.]+])(?::(?<port>\\d{1,5}))?(?:/[^@]*)?");

  /** The proxy that curl would use, or else the one in Java's own settings. */
  static Optional<WebProxy> toward(URI site, Map<String, String> environment) {
    if (isExempt(site.getHost().toLowerCase(Locale.ROOT), environment)) {
      return Optional.empty();
    }
    return Stream.of("https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY")
        .flatMap(
            name -> SiteSettings.variable(environment, name).map(url -> parse(name, url)).stream())
        .findFirst()
        .or(() -> ofJava(site));
  }

  /** What it means that the proxy answered HTTP 407. */
  String refusal() {
    return authorization.isPresent()
        ? this
            + " refused the user and password (HTTP 407); aoc offers them as Basic authentication"
        : this + " wants a password (HTTP 407): set https_proxy=http://USER:PASSWORD@" + place();
  }

  @Override
  public String toString() {
    return "the proxy " + place() + " in " + setting;
  }

  private String place() {
    return address.getHostString() + ":" + address.getPort();
  }

  private static boolean isExempt(String host, Map<String, String> environment) {
    return Pattern.compile("[,\\s]+")
        .splitAsStream(SiteSettings.variable(environment, "no_proxy", "NO_PROXY").orElse(""))
        .map(entry -> entry.toLowerCase(Locale.ROOT))
        .map(entry -> entry.replaceFirst("^\\*?\\.", "").replaceFirst(":\\d+$", ""))
        .anyMatch(entry -> entry.equals("*") || host.equals(entry) || host.endsWith("." + entry));
  }

  private static WebProxy parse(String variable, String url) {
    Matcher parts = URL.matcher(url);
    if (parts.matches()) {
      int port = parts.group("port") == null ? DEFAULT_PORT : Integer.parseInt(parts.group("port"));
      if (port <= LAST_PORT) {
        return new WebProxy(
            InetSocketAddress.createUnresolved(parts.group("host"), port),
            variable,
            Optional.ofNullable(parts.group("user")).map(WebProxy::basic));
      }
    }
    // Without the text, which may hold a password.
    throw new BadInputException(
        "the proxy in " + variable + " must be http://HOST:PORT or http://USER:PASSWORD@HOST:PORT");
  }

  private static String basic(String userInfo) {
    // Here a plus is no space, and a percent sign that starts no escape stands for itself.
    String escaped = userInfo.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B");
    String pair = URLDecoder.decode(escaped, UTF_8) + (userInfo.contains(":") ? "" : ":");
    return "Basic " + Base64.getEncoder().encodeToString(pair.getBytes(UTF_8));
  }

  private static Optional<WebProxy> ofJava(URI site) {
    return ProxySelector.getDefault().select(site).stream()
        .findFirst()
        .filter(proxy -> proxy.type() == Proxy.Type.HTTP)
        .map(
            proxy ->
                new WebProxy(
                    (InetSocketAddress) proxy.address(), "Java's settings", Optional.empty()));
  }
}
