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
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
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
import javax.net.ssl.SSLException;

/**
 * Sends requests one at a time and spaced out, across all processes that share the store. It
 * follows no redirect, since the site redirects to say no, and repeats no request.
 */
record Transport(SiteSettings settings, Store store, Timekeeper time) {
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
    System.setProperty(
        "jdk.httpclient.redirects.retrylimit", "1"); // Else the JDK repeats a GET that fails.
    // A client of its own, so that no request is lost on a kept connection that the site has
    // closed.
    HttpClient.Builder client = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1);
    settings.proxy().ifPresent(client::proxy);
    CompletableFuture<Response> response =
        client
            .build()
            .sendAsync(request, HttpResponse.BodyHandlers.ofInputStream())
            .thenApplyAsync(Transport::readWhole);
    String failed =
        request.method() + " " + settings.base().getHost() + request.uri().getPath() + " failed: ";
    try {
      return response.get(settings.timeout().toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      response.cancel(true);
      throw new SiteException(
          failed + "no whole reply within " + EventCalendar.span(settings.timeout()));
    } catch (ExecutionException e) {
      throw new SiteException(failed + reason(e));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new SiteException(failed + "interrupted");
    }
  }

  private static Response readWhole(HttpResponse<InputStream> response) {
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
  private static String reason(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof SiteException) {
        return "" + cause.getMessage();
      }
      if (cause instanceof ConnectException) {
        return "cannot connect";
      }
      if (cause instanceof SSLException) {
        return "no secure connection (" + cause.getMessage() + ")";
      }
    }
    return "the connection broke";
  }
}
