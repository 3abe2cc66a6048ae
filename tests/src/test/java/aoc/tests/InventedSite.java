package aoc.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;

/** A site on loopback that has one puzzle, whose text is all invented. */
final class InventedSite implements AutoCloseable {
  enum Mishap {
    NONE,
    OVERLOADED,
    /** The request has its effect, but the connection breaks. */
    NO_REPLY
  }

  final List<String> requests = new CopyOnWriteArrayList<>();
  final List<String> guesses = new CopyOnWriteArrayList<>();
  volatile int stars;

  /** The one token that it accepts. */
  volatile String token = "ab12".repeat(32);

  /** What befalls the next requests, one each. */
  final Queue<Mishap> mishaps = new ConcurrentLinkedQueue<>();

  /** What it says of a wrong answer. */
  volatile String rejection = "That's not the right answer. Please wait one minute.";

  private final HttpServer server;
  private final String input;
  private final List<String> parts;
  private final List<String> answers;

  /** Opens the site, and logs the program in to it. */
  InventedSite(Aoc aoc, String input, List<String> parts, List<String> answers) throws Exception {
    this.input = input;
    this.parts = parts;
    this.answers = answers;
    server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    server.createContext("/", this::serve);
    server.start();
    aoc.environment.put("AOC_SITE_URL", "http://127.0.0.1:" + server.getAddress().getPort());
    aoc.environment.put("AOC_REQUEST_SPACING", "0");
    String login = "echo " + token + " | aoc login --contact elf@example.invalid";
    assertThat(aoc.shell("sh", login).exit()).isZero();
    requests.clear();
  }

  List<String> posts() {
    return requests.stream().filter(request -> request.startsWith("POST")).toList();
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private void serve(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().getPath();
    requests.add(exchange.getRequestMethod() + " " + path);
    String form = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
    Mishap mishap = mishaps.poll();
    String cookie = exchange.getRequestHeaders().getFirst("Cookie");
    if (mishap == Mishap.OVERLOADED || (cookie != null && !cookie.endsWith(token))) {
      exchange.sendResponseHeaders(mishap == Mishap.OVERLOADED ? 503 : 400, -1);
      exchange.close();
      return;
    }
    StringBuilder main = new StringBuilder();
    if (path.endsWith("settings")) {
      main.append("<code>ownerproof-7-1-ff</code>");
    } else if (path.endsWith("answer")) {
      guesses.add(form.replaceAll("answer=|&.*", ""));
      boolean right = form.equals("answer=" + answers.get(stars) + "&level=" + (stars + 1));
      stars = right ? stars + 1 : stars;
      main.append(
          right
              ? "<article>That's the right answer</article>"
              : "<article>" + rejection + "</article>");
    } else {
      for (int part = 0; part <= Math.min(1, stars); part++) {
        main.append("<article class='day-desc'>")
            .append(parts.get(part))
            .append("</article>")
            .append(
                part < stars
                    ? "<p>Your puzzle answer was <code>" + answers.get(part) + "</code>.</p>"
                    : "");
      }
    }
    byte[] body =
        (path.endsWith("input") ? input : "<div class='user'>elf</div><main>" + main + "</main>")
            .getBytes(UTF_8);
    try (exchange) {
      if (mishap != Mishap.NO_REPLY) {
        exchange.sendResponseHeaders(200, body.length);
        exchange.getResponseBody().write(body);
      }
    }
  }
}
