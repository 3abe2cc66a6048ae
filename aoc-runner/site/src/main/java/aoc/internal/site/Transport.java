package aoc.internal.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import aoc.api.Input;
import aoc.internal.store.Note;
import aoc.internal.store.Store;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.ProxySelector;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.security.cert.CertPathBuilderException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;

/**
 * Sends requests one at a time and spaced out, across all processes that share the store. It
 * follows no redirect, since the site redirects to say no, and repeats no request.
 */
record Transport(SiteSettings settings, Store store, Timekeeper time) {
  /** How the JDK says that a proxy turned CONNECT down. */
  private static final Pattern NO_TUNNEL = Pattern.compile("Tunnel failed, got: (\\d{3})");

  static {
    // Else the JDK repeats a GET that fails, and keeps a password from the proxy. It reads these
    // once, before it builds its first request.
    System.setProperty("jdk.httpclient.redirects.retrylimit", "1");
    System.setProperty("jdk.http.auth.tunneling.disabledSchemes", "");
  }

  /** A whole reply. */
  static final class Response {
    final int status;
    final byte[] body;

    Response(int status, byte[] body) {
      this.status = status;
      this.body = body;
    }

    String text() {
      return new String(body, UTF_8);
    }

    boolean isRedirect() {
      return status / 100 == 3;
    }
  }

  Response get(String path, Optional<Token> token) {
    return send(request(path, token).GET().build());
  }

  Response post(String path, Token token, Map<String, String> form) {
    String body =
        new TreeMap<>(form)
            .entrySet().stream()
                .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), UTF_8))
                .collect(joining("&"));
    return send(
        request(path, Optional.of(token))
            .header("Content-Type", "application/x-www-form-urlencoded")
            .POST(HttpRequest.BodyPublishers.ofString(body))
            .build());
  }

  /** Runs an action while no other process talks to the site. It may be nested. */
  <T> T alone(Supplier<T> action) {
    return store.exclusively("site", action);
  }

  private HttpRequest.Builder request(String path, Optional<Token> token) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(settings.base() + path))
            .header("User-Agent", settings.userAgent());
    token.ifPresent(present -> request.header("Cookie", "session=" + present.secret()));
    // Java sends this header to the proxy alone.
    settings
        .proxy()
        .flatMap(WebProxy::authorization)
        .ifPresent(value -> request.header("Proxy-Authorization", value));
    return request;
  }

  private Response send(HttpRequest request) {
    Note lastRequest = store.note("last-request");
    return alone(
        () -> {
          lastRequest
              .readTime()
              .ifPresent(
                  last -> {
                    Duration wait = Duration.between(time.now(), last.plus(settings.spacing()));
                    if (!wait.isNegative()) {
                      time.sleep(
                          Collections.min(
                              List.of(
                                  wait, settings.spacing()))); // The clock may have been set back.
                    }
                  });
          lastRequest.write(time.now().toString()); // In case we are killed.
          try {
            return exchange(request);
          } finally {
            lastRequest.write(time.now().toString());
          }
        });
  }

  private Response exchange(HttpRequest request) {
    CompletableFuture<Response> response =
        client()
            .sendAsync(request, HttpResponse.BodyHandlers.ofInputStream())
            .thenApplyAsync(this::readWhole);
    String failed =
        request.method() + " " + settings.base().getHost() + request.uri().getPath() + " failed: ";
    try {
      return response.get(settings.timeout().toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      response.cancel(true);
      throw new SiteException(
          failed + "no whole reply within " + EventCalendar.span(settings.timeout()) + route());
    } catch (ExecutionException e) {
      throw new SiteException(failed + reason(e));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new SiteException(failed + "interrupted");
    }
  }

  /** One for each request, so that none is lost on a kept connection that the site has closed. */
  private HttpClient client() {
    HttpClient.Builder client =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(
                settings
                    .proxy()
                    .map(proxy -> ProxySelector.of(proxy.address()))
                    .orElse(HttpClient.Builder.NO_PROXY));
    settings.trust().ifPresent(client::sslContext);
    return client.build();
  }

  private Response readWhole(HttpResponse<InputStream> response) {
    if (response.statusCode() == 407 && settings.proxy().isPresent()) {
      throw new SiteException(settings.proxy().get().refusal());
    }
    try (InputStream in = response.body()) {
      byte[] body = in.readNBytes(Input.MAX_BYTES + 1);
      if (body.length > Input.MAX_BYTES) {
        throw new SiteException("the reply is larger than 16 MiB");
      }
      // A reply that only ends by the connection closing has nothing but its last byte to vouch for
      // it.
      HttpHeaders headers = response.headers();
      boolean framed =
          headers
              .firstValue("Content-Length")
              .or(() -> headers.firstValue("Transfer-Encoding"))
              .isPresent();
      if (!framed && body.length > 0 && "\n>}".indexOf(body[body.length - 1]) < 0) {
        throw new EOFException();
      }
      return new Response(response.statusCode(), body);
    } catch (IOException e) {
      throw new SiteException("the reply was cut off");
    }
  }

  /** In our own words, since the JDK's may quote the reply, and the reply may echo the token. */
  private String reason(Throwable failure) {
    String reason = "the connection broke" + route();
    // The deepest cause says the most.
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      Matcher tunnel = NO_TUNNEL.matcher("" + cause.getMessage());
      if (cause instanceof SiteException) {
        return "" + cause.getMessage();
      } else if (cause instanceof ConnectException) {
        return "cannot connect" + settings.proxy().map(proxy -> " to " + proxy).orElse("");
      } else if (tunnel.matches() && settings.proxy().isPresent()) {
        return settings.proxy().get() + " did not let it through (HTTP " + tunnel.group(1) + ")";
      } else if (cause instanceof CertPathBuilderException) {
        return "no secure connection" + route() + ": " + Authorities.REMEDY;
      } else if (cause instanceof SSLException) {
        reason = "no secure connection" + route() + " (" + cause.getMessage() + ")";
      }
    }
    return reason;
  }

  private String route() {
    return settings.proxy().map(proxy -> " through " + proxy).orElse("");
  }
}
