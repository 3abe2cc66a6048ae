package aoc.internal.life.explore;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.day17.api.Job;
import aoc.internal.life.LifeCommand;
import aoc.testkit.CommandTester;
import aoc.testkit.CommandTester.Outcome;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.Socket;
import java.net.URI;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerTest {
  private static final String OWN = "Host: localhost";
  private static Server server;
  private static URI address;

  @BeforeAll
  static void start() throws IOException {
    Api api = new Api(Job.of(Seeds.first(), 2, 0), Optional::empty);
    server = new Server(0, api, new PrintWriter(Writer.nullWriter()));
    address = URI.create(server.address());
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  /** On a bare socket, because the JDK's client will not send a Host of our choosing. */
  private static String send(String line, String headers, String body) throws IOException {
    try (Socket socket = new Socket(address.getHost(), address.getPort())) {
      String length = "Content-Length: " + body.getBytes(UTF_8).length;
      String request =
          String.join("\r\n", line + " HTTP/1.1", headers, length, "Connection: close", "", body);
      socket.getOutputStream().write(request.getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  @Test
  void thePageMayLoadNothingFromOutside() throws IOException {
    assertThat(send("GET /", OWN, "")).startsWith("HTTP/1.1 200").contains("default-src 'self'");
  }

  @Test
  void anotherHostOrOriginIsTurnedAway() throws IOException {
    assertThat(send("GET /api/start", OWN, "")).startsWith("HTTP/1.1 200");
    assertThat(send("GET /", "Host: localhost.invalid", "")).startsWith("HTTP/1.1 403");
    assertThat(send("GET /api/start", OWN + "\r\nOrigin: null", "")).startsWith("HTTP/1.1 403");
    assertThat(send("GET /api/start", OWN + "\r\nSec-Fetch-Site: cross-site", ""))
        .startsWith("HTTP/1.1 403");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          GET /../page/app.js                           | 404 | nothing at this address
          GET /api/unknown                              | 404 | nothing at this address
          PUT /api/start                                | 405 | only GET
          GET /api/stored                               | 400 | aoc input add 2020 17
          GET /api/heat?seed=o&rule=B3/S23&t=6&d=101    | 400 | from 2 to 100
          GET /api/heat?seed=o&rule=B3/S23&t=9&d=3      | 400 | from 0 to 8
          GET /api/heat?seed=ox&rule=B3/S23&t=1&d=3     | 400 | seed in the address
          GET /api/heat?seed=ooo&rule=B3,900/S2&t=8&d=3 | 400 | try fewer cycles
          GET /api/cube?seed=o&rule=B3/S23&t=1&d=3      | 400 | needs 3 coordinates
          GET /api/flows?point=                         | 400 | like 0,2,2,3
          """)
  void aRefusalNamesItsCause(String line, int status, String cause) throws IOException {
    assertThat(send(line, OWN, "")).startsWith("HTTP/1.1 " + status).contains(cause);
  }

  @Test
  void pastedTextIsReadLikeAFileWithinLimits() throws IOException {
    assertThat(send("POST /api/parse", OWN, "\ufeff.#\r\n##\r\n\r\n")).contains("\".o-oo\"");
    assertThat(send("POST /api/parse", OWN, "#".repeat(33))).contains("at most 32 by 32");
    assertThat(send("POST /api/parse", OWN, "#".repeat(17_000))).startsWith("HTTP/1.1 413");
  }

  @Test
  void aPortInUseIsBadUsage() {
    Outcome outcome =
        CommandTester.of(new LifeCommand())
            .run("explore", "--no-open", "--port", "" + address.getPort());
    assertThat(outcome.status().code()).isEqualTo(2);
    assertThat(outcome.err()).contains("cannot listen on port " + address.getPort());
  }
}
