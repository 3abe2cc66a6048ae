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
import org.junit.jupiter.params.provider.ValueSource;

class ServerTest {
  private static final String STRANGER = "Host: localhost";
  private static String own;
  private static Server server;
  private static URI address;

  @BeforeAll
  static void start() throws IOException {
    Api api = new Api(Job.of(Seeds.first(), 2, 0), Optional::empty);
    server = new Server(0, api, new PrintWriter(Writer.nullWriter()));
    address = URI.create(server.address());
    own = STRANGER + "\r\nExplorer-Key: " + key();
  }

  private static String key() {
    return address.getQuery().substring("key=".length());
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
    assertThat(send("GET /", own, "")).startsWith("HTTP/1.1 200").contains("default-src 'self'");
  }

  @Test
  void anotherHostOrOriginIsTurnedAway() throws IOException {
    assertThat(send("GET /api/start", own, "")).startsWith("HTTP/1.1 200");
    assertThat(send("GET /", "Host: localhost.invalid", "")).startsWith("HTTP/1.1 403");
    assertThat(send("GET /api/start", own + "\r\nOrigin: null", "")).startsWith("HTTP/1.1 403");
    assertThat(send("GET /api/start", own + "\r\nSec-Fetch-Site: cross-site", ""))
        .startsWith("HTTP/1.1 403");
  }

  @ParameterizedTest
  @ValueSource(strings = {"GET /api/start", "GET /api/stored", "POST /api/parse"})
  void theApiAnswersNobodyWithoutTheKey(String line) throws IOException {
    assertThat(send(line, STRANGER, "#")).startsWith("HTTP/1.1 403").contains("key");
    assertThat(send(line, STRANGER + "\r\nExplorer-Key: " + new Access().key(), "#"))
        .startsWith("HTTP/1.1 403");
  }

  @Test
  void noRefusalGivesTheKeyAway() throws IOException {
    assertThat(address).hasHost("127.0.0.1");
    assertThat(key()).hasSize(32);
    assertThat(send("GET /", "Host: localhost.invalid", "")).doesNotContain(key());
    assertThat(send("GET /api/start", STRANGER, "")).doesNotContain(key());
    assertThat(send("GET /open", STRANGER, "")).startsWith("HTTP/1.1 403").doesNotContain(key());
  }

  @Test
  void theAddressOnTheBrowsersCommandLineWorksOnce() throws IOException {
    assertThat(server.oneTimeAddress()).doesNotContain(key());
    String line = "GET /open?" + URI.create(server.oneTimeAddress()).getQuery();
    assertThat(send(line, STRANGER, "")).startsWith("HTTP/1.1 303").contains("/?key=" + key());
    assertThat(send(line, STRANGER, "")).startsWith("HTTP/1.1 403").doesNotContain(key());
  }

  @ParameterizedTest
  @ValueSource(strings = {"23/3", "b3s23", "S23/B3", "B3/S23"})
  void aRuleIsReadInEverySpelling(String rule) throws IOException {
    assertThat(send("GET /api/rule?rule=" + rule, own, "")).contains("\"B3/S23\"");
  }

  @Test
  void aRefusedPasteGetsAProperSentence() throws IOException {
    assertThat(send("POST /api/parse", own, "##\n#")).contains("has 1 cell, but the first has 2.");
    assertThat(send("POST /api/parse", own, "x = 3, y = 3\nbo$"))
        .contains("cut short?")
        .doesNotContain("?.");
    assertThat(send("POST /api/parse", own, "")).contains("There is no pattern here yet");
    assertThat(send("POST /api/parse", own, " \n")).contains("There is no pattern here yet");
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
          GET /api/growth?seed=ooo&rule=B3,900/S2&t=8   | 400 | try a lower “Last cycle”
          GET /api/cube?seed=o&rule=B3/S23&t=1&d=3      | 400 | needs 3 coordinates
          GET /api/flows?point=                         | 400 | like 0,2,2,3
          """)
  void aRefusalNamesItsCause(String line, int status, String cause) throws IOException {
    assertThat(send(line, own, "")).startsWith("HTTP/1.1 " + status).contains(cause);
  }

  @Test
  void pastedTextIsReadLikeAFileWithinLimits() throws IOException {
    assertThat(send("POST /api/parse", own, "\ufeff.#\r\n##\r\n\r\n")).contains("\".o-oo\"");
    assertThat(send("POST /api/parse", own, ".o-oo")).contains("\".o-oo\"");
    assertThat(send("POST /api/parse", own, "#".repeat(33))).contains("at most 32 by 32");
    assertThat(send("POST /api/parse", own, "#".repeat(17_000))).startsWith("HTTP/1.1 413");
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
