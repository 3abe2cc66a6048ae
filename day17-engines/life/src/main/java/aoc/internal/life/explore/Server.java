package aoc.internal.life.explore;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.api.BadInputException;
import aoc.internal.kit.Json;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Serves the page and its {@link Api} on loopback.
 *
 * <p>Any site in the user's browser can aim requests at loopback, and the API gives out the stored
 * input. So the Host must be our own, which defeats DNS rebinding, and the API answers no other
 * origin. Nor does it answer without the key of {@link Access}. The page's files hold no secret.
 */
final class Server implements AutoCloseable {
  private static final int MAX_REQUEST_BYTES = 16_384;
  private static final int THREADS = 4;
  private static final String KEY_HEADER = "Explorer-Key";

  /** Any port, since a tunnel may change it. It is the name that rebinding cannot forge. */
  private static final Pattern OWN_HOST = Pattern.compile("(127\\.0\\.0\\.1|localhost)(:\\d+)?");

  private static final Pattern PAGE_FILE = Pattern.compile("(?:/[a-z]+){1,2}\\.(html|css|js|svg)");
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  private final HttpServer http;
  private final ExecutorService threads = Executors.newFixedThreadPool(THREADS);
  private final Access access = new Access();
  private final Api api;
  private final PrintWriter log;

  Server(int port, Api api, PrintWriter log) throws IOException {
    this.api = api;
    this.log = log;
    // Headers and body are separate writes, and Nagle's algorithm would put 40 ms between them.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    // In seconds: a request that never ends must not keep its thread.
    System.setProperty("sun.net.httpserver.maxReqTime", "30");
    try {
      http =
          HttpServer.create(
              new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
    } catch (BindException e) {
      throw new BadInputException(
          "cannot listen on port %d (%s); leave out --port to take a free one"
              .formatted(port, e.getMessage()));
    }
    http.createContext("/", this::handle);
    http.setExecutor(threads);
    http.start();
  }

  /** For the user's eyes only. */
  String address() {
    return root() + "?key=" + access.key();
  }

  /** Leads to {@link #address} once, so it may stand on a command line. */
  String oneTimeAddress() {
    return root() + "open?" + access.ticket();
  }

  private String root() {
    return "http://127.0.0.1:" + http.getAddress().getPort() + "/";
  }

  @Override
  public void close() {
    http.stop(0);
    threads.shutdownNow();
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      Reply reply;
      try {
        reply = reply(exchange);
      } catch (FieldRefusal e) {
        reply = Reply.refusal(e);
      } catch (BadInputException e) {
        reply = Reply.refusal(400, String.valueOf(e.getMessage()));
      } catch (RuntimeException | OutOfMemoryError e) {
        log.println("aoc: " + exchange.getRequestURI().getRawPath() + " failed: " + e);
        log.flush();
        reply = Reply.refusal(500, "the explorer failed on this request; its terminal says why");
      }
      Headers headers = exchange.getResponseHeaders();
      headers.set("Content-Type", reply.type() + "; charset=utf-8");
      headers.set("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'");
      headers.set("X-Content-Type-Options", "nosniff");
      headers.set("Referrer-Policy", "same-origin");
      headers.set("Cache-Control", "no-store");
      byte[] body = reply.body().getBytes(UTF_8);
      boolean head = exchange.getRequestMethod().equals("HEAD");
      exchange.sendResponseHeaders(reply.status(), head ? -1 : body.length);
      if (!head) {
        exchange.getResponseBody().write(body);
      }
    }
  }

  private Reply reply(HttpExchange exchange) throws IOException {
    Headers headers = exchange.getRequestHeaders();
    String host = String.valueOf(headers.getFirst("Host")).toLowerCase(Locale.ROOT);
    if (!OWN_HOST.matcher(host).matches()) {
      return Reply.refusal(403, "the explorer answers only at " + root());
    }
    if (!exchange.getRequestMethod().matches("GET|HEAD|POST")) {
      exchange.getResponseHeaders().set("Allow", "GET, HEAD, POST");
      return Reply.refusal(405, "the explorer takes only GET, HEAD and POST");
    }
    String path = exchange.getRequestURI().getRawPath();
    if (path.startsWith("/api/")) {
      return answer(exchange, host, path.substring("/api/".length()));
    }
    return path.equals("/open") ? redeem(exchange) : file(path.equals("/") ? "/index.html" : path);
  }

  private Reply redeem(HttpExchange exchange) {
    if (!access.redeem(exchange.getRequestURI().getRawQuery())) {
      return Reply.text(403, "this address works only once; open the one that the terminal shows");
    }
    exchange.getResponseHeaders().set("Location", "/?key=" + access.key());
    return Reply.text(303, "the explorer is opening");
  }

  private Reply answer(HttpExchange exchange, String host, String question) throws IOException {
    Headers headers = exchange.getRequestHeaders();
    String origin = headers.getFirst("Origin");
    String site = Objects.requireNonNullElse(headers.getFirst("Sec-Fetch-Site"), "none");
    if ((origin != null && !origin.equals("http://" + host)) || !site.matches("same-origin|none")) {
      return Reply.refusal(403, "the explorer answers only its own page");
    }
    String key = Objects.requireNonNullElse(headers.getFirst(KEY_HEADER), "");
    if (!access.admits(key)) {
      String problem =
          key.isEmpty()
              ? "this browser lacks the explorer's key"
              : "this key is from an earlier run of the explorer, or mistyped";
      return Reply.refusal(
          403,
          problem + "; open the address that 'aoc life explore' printed last, then try again here");
    }
    String query = Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), "");
    byte[] body = exchange.getRequestBody().readNBytes(MAX_REQUEST_BYTES + 1);
    if (query.length() + body.length > MAX_REQUEST_BYTES) {
      return Reply.refusal(413, "that is too long: the limit is " + MAX_REQUEST_BYTES + " bytes");
    }
    Optional<Json> answer = api.answer(question, new Query(query), body);
    return answer.map(json -> Reply.of(200, json)).orElseGet(Server::notFound);
  }

  private static Reply file(String path) throws IOException {
    Matcher name = PAGE_FILE.matcher(path);
    if (!name.matches()) {
      return notFound();
    }
    try (InputStream in = Server.class.getResourceAsStream("page" + path)) {
      String type = Objects.requireNonNull(TYPES.get(name.group(1)));
      return in == null ? notFound() : new Reply(200, type, new String(in.readAllBytes(), UTF_8));
    }
  }

  private static Reply notFound() {
    return Reply.refusal(404, "there is nothing at this address");
  }
}
