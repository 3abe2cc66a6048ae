package aoc.internal.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static com.github.tomakehurst.wiremock.client.WireMock.temporaryRedirect;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Input;
import aoc.internal.cli.Sandbox.Run;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.http.Fault;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FetchTest extends MockSite {
  @Test
  void mineFetchesOnlyTheDaysThatHaveASolver() {
    assertThat(aoc.run("input fetch 2021 --mine").err()).contains("you have no solver for 2021");
    aoc.run("new 2021 2");

    assertThat(aoc.run("input fetch all --mine").exit()).isZero();
    assertThat(requests())
        .extracting(request -> request.getUrl())
        .containsExactly("/2021/day/2/input", "/2021/day/2");
  }

  private static final String BOARD = "/2021/leaderboard/private/view/7.json";

  @Test
  void aFetchedYearVerifiesOfflineAndAWarmCacheCostsNothing() {
    serve("/2021/day/1", page("30"));
    serve("/2021/day/2", page("30"));
    Instant start = aoc.now;
    assertThat(aoc.run("input fetch 2021").exit()).isZero();
    assertThat(requests())
        .extracting(LoggedRequest::getUrl)
        .containsExactly("/2021/day/1/input", "/2021/day/1", "/2021/day/2/input", "/2021/day/2");
    assertThat(requests().get(0).getHeader("Cookie")).isEqualTo("session=" + TOKEN);
    assertThat(requests().get(0).getHeader("User-Agent")).endsWith("(elf@example.invalid)");
    assertThat(aoc.now).as("three seconds before each request").isEqualTo(start.plusSeconds(12));

    assertThat(aoc.run("input fetch 2021").exit()).isZero();
    assertThat(aoc.run("verify --strict --format json").out())
        .contains("\"input\":\"default\",\"answer\":\"30\",\"expected\":\"30\"");
    assertThat(aoc.run("list 2021 --format plain").out()).startsWith("2021\t1\t1\tyes");
    assertThat(requests()).hasSize(4);
    assertThat(aoc.now).isEqualTo(start.plusSeconds(12));
  }

  @Test
  void learnsNothingForAnInputThatTheSiteDidNotServe() {
    serve("/2021/day/1", page("30"));
    serve("/2021/day/2", page("30"));
    aoc.pipe("5", "input add 2021 1 -");
    aoc.pipe("10\r\n20", "input add 2021 2 -");
    assertThat(aoc.run("input fetch 2021").err())
        .contains("2021 day 1 is not the one that the site gave you");
    assertThat(aoc.run("answer list --format plain").out())
        .isEqualTo("default\t2021\t2\t1\tconfirmed\t30\n");
    assertThat(aoc.run("submit 2021 1 --part 2 --answer 9 --yes").exit()).isEqualTo(2);
    assertThat(requests()).filteredOn(request -> request.getUrl().endsWith("input")).hasSize(2);
  }

  @Test
  void resumesWhereItStopped() {
    serve("/2021/day/2/input", status(503));
    assertThat(aoc.run("input fetch 2021").exit()).isEqualTo(3);
    serve("/2021/day/2/input", ok("1\n"));
    SITE.resetRequests();
    assertThat(aoc.run("input fetch 2021").exit()).isZero();
    assertThat(requests())
        .extracting(LoggedRequest::getUrl)
        .containsExactly("/2021/day/2/input", "/2021/day/2");
  }

  static Stream<Arguments> failures() {
    return Stream.of(
        Arguments.of(
            status(400).withBody("Please log in to get your puzzle input."),
            "Renew it with 'aoc login'"),
        Arguments.of(ok("Please log in to get your puzzle input.\n"), "Renew it with 'aoc login'"),
        Arguments.of(status(500).withBody(TOKEN), "malformed"),
        Arguments.of(status(404).withBody("Not before it unlocks!"), "clock"),
        Arguments.of(status(404), "does not exist"),
        Arguments.of(status(429), "too many requests"),
        Arguments.of(temporaryRedirect("/2021/day/2/input"), "refused"),
        Arguments.of(ok(""), "empty"),
        Arguments.of(ok("<html><body>Maintenance</body></html>"), "HTML"),
        Arguments.of(ok("1\n".repeat(Input.MAX_BYTES / 2 + 1)), "16 MiB"),
        Arguments.of(aResponse().withFault(Fault.MALFORMED_RESPONSE_CHUNK), "failed"),
        Arguments.of(aResponse().withFault(Fault.EMPTY_RESPONSE), "failed"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("failures")
  void aFailedDownloadIsExplainedAndNeverCached(
      ResponseDefinitionBuilder response, String message) {
    serve("/2021/day/1/input", response);
    Run run = aoc.run("input fetch 2021 1 --debug");
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.all()).contains(message).doesNotContain(TOKEN);
    assertThat(aoc.profile().inputs().puzzles()).isEmpty();
    assertThat(requests()).hasSize(1);
  }

  @Test
  void aSlowReplyTimesOut() {
    aoc.environment.put("AOC_REQUEST_TIMEOUT", "0.2");
    serve("/2021/day/1/input", ok("1\n2\n3\n").withChunkedDribbleDelay(3, 3000));
    assertThat(aoc.run("input fetch 2021 1").err()).contains("no whole reply");
    assertThat(aoc.profile().inputs().puzzles()).isEmpty();
  }

  @Test
  void aLoggedOutOrLockedPageIsNotTakenForAnUnsolvedOne() {
    for (ResponseDefinitionBuilder response :
        List.of(ok(LOGGED_OUT), status(404), ok("<p>Maintenance</p>"))) {
      serve("/2021/day/1", response);
      assertThat(aoc.run("input fetch 2021 1").exit()).isEqualTo(3);
      assertThat(aoc.run("read 2021 1 --offline").err()).contains("not cached");
    }
  }

  @Test
  void aLockedOrAbsentDaySendsNoRequest() {
    for (String line :
        List.of(
            "input fetch 2021 3",
            "input fetch 2022",
            "input fetch 2021 26",
            "read 2021 3",
            "submit 2021 3 --part 1 --answer 1 -y")) {
      assertThat(aoc.run(line).exit()).as(line).isEqualTo(2);
    }
    assertThat(requests()).isEmpty();
  }

  @Test
  void waitsForTheUnlock() {
    aoc.now = Instant.parse("2021-12-02T04:58:00Z");
    assertThat(aoc.run("run today --wait --part 1 --reveal --format plain").out())
        .isEqualTo("30\n");
    assertThat(aoc.now)
        .isBetween(Instant.parse("2021-12-02T05:00:00Z"), Instant.parse("2021-12-02T05:00:05Z"));
    assertThat(requests()).extracting(LoggedRequest::getUrl).containsExactly("/2021/day/2/input");
  }

  @Test
  void runFetchesAMissingInputUnlessOffline() {
    assertThat(aoc.run("run 2021 1 --offline").err()).contains("EXAMPLE");
    assertThat(requests()).isEmpty();
    assertThat(aoc.run("run 2021 1 --part 1 --reveal --format plain").out()).isEqualTo("30\n");
  }

  @Test
  void aFinishedLastDayHasTwoStarsAndOneAnswer() {
    serve("/2020/day/25/input", ok("1\n"));
    serve(
        "/2020/day/25",
        ok(
            "<main><article class='day-desc'></article><p>Your puzzle answer was <code>8</code>.</p>"
                + "<article class='day-desc'></article><p class='day-success'>Both parts of this puzzle are complete!</p></main>"));
    aoc.run("input fetch 2020 25");
    assertThat(aoc.run("list 2020 25 --format plain").out()).startsWith("2020\t25\t2\tyes\t1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "session=%s",
        "\"%s\"\r\n",
        "\uFEFF'session=%s'\r\n\r\n",
        "Cookie: _ga=1; session=%s; x=y"
      })
  void loginTakesATokenAsItWasPasted(String form) throws IOException {
    Run run = aoc.pipe(form.replace("%s", TOKEN + "00"), "login");
    assertThat(run.all()).contains("account 42").doesNotContain(TOKEN);
    assertThat(aoc.profile().token().read()).contains(TOKEN + "00");
    assertThat(
            PosixFilePermissions.toString(
                Files.getPosixFilePermissions(aoc.profile().token().file())))
        .isEqualTo("rw-------");
  }

  @Test
  void loginNeverEchoesATokenGivenAsAnArgument() {
    Run run = aoc.run("login " + TOKEN);
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.all()).doesNotContain(TOKEN);
  }

  @Test
  void aDeadTokenIsNamedByWhereItCameFrom() {
    serve("/settings", temporaryRedirect("/"));
    assertThat(aoc.pipe("dead", "login").exit()).isEqualTo(3);
    assertThat(aoc.profile().token().read()).contains(TOKEN);
    aoc.environment.put("AOC_SESSION", "deadbeef");
    Run run = aoc.run("input fetch 2021 1");
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.err())
        .contains("environment variable AOC_SESSION", "unset")
        .doesNotContain("deadbeef");
  }

  @Test
  void aProfileRefusesAnotherAccountsToken() {
    serve("/settings", settings(43));
    assertThat(aoc.pipe("beef", "login").err()).contains("belongs to account 43");
    aoc.environment.put("AOC_SESSION", "beef");
    assertThat(aoc.run("input fetch 2021 1").exit()).isEqualTo(3);
    assertThat(aoc.profile().inputs().puzzles()).isEmpty();
    assertThat(aoc.run("input fetch 2021 1 --profile other").exit()).isZero();
  }

  @Test
  void readsAPuzzleAndKeepsIt() {
    serve("/2021/day/1", page("30"));
    assertThat(aoc.run("read 2021 1").out())
        .contains("Add *all* of them.\n\n 1 <\n2\n\nYour answer: 30", "--- Part 2 ---");
    aoc.sleep(Duration.ofDays(1));
    assertThat(aoc.run("read 2021 1").out()).contains("--- Part 2 ---");
    assertThat(requests()).hasSize(1);
  }

  @Test
  void writesAPuzzleAsMarkdownWithWholeLinksAlsoFromTheCache() {
    serve(
        "/2021/day/2",
        ok(
            """
            <main><article class='day-desc'><p>As <a href='1'>before</a>.</p></article>
            <p>Your puzzle answer was <code>30</code>.</p></main>"""));
    for (String from : List.of("", " --offline")) {
      assertThat(aoc.run("read 2021 2 --markdown" + from).out().lines())
          .containsExactly(
              "As [before](https://adventofcode.com/2021/day/1).", "", "Your answer: `30`");
    }
  }

  @Test
  void keepsALeaderboardForFifteenMinutes() {
    serve(
        BOARD,
        ok(
            """
        {"members":{"1":{"name":null,"stars":1,"local_score":2,"last_star_ts":"5","completion_day_level":{"2":{"1":{}}}},
        "2":{"name":"elf\\u001b[2J","stars":2,"local_score":4,"last_star_ts":9,"completion_day_level":{"1":{"1":{},"2":{}}}}}}"""));
    assertThat(aoc.run("leaderboard 2021 7 --format plain").out().lines())
        .containsExactly(
            "1\t4\t2\t*" + ".".repeat(24) + "\telf[2J",
            "2\t2\t1\t.+" + ".".repeat(23) + "\t(anonymous user #1)");
    aoc.sleep(Duration.ofMinutes(14));
    aoc.run("leaderboard 2021 7");
    assertThat(requests()).hasSize(1);
    aoc.sleep(Duration.ofMinutes(1));
    aoc.run("leaderboard 2021 7");
    assertThat(requests()).hasSize(2);
  }

  @Test
  void aRefusedLeaderboardIsAskedForOnceInFifteenMinutes() {
    for (ResponseDefinitionBuilder response :
        List.of(temporaryRedirect("/2021/leaderboard/private"), status(400), ok(LOGGED_OUT))) {
      serve(BOARD, response);
      assertThat(aoc.run("leaderboard 2021 7").exit()).isEqualTo(3);
      aoc.sleep(Duration.ofMinutes(14));
      assertThat(aoc.run("leaderboard 2021 7").err()).contains("may be asked again in");
      aoc.sleep(Duration.ofMinutes(1));
    }
    assertThat(requests()).hasSize(3);
  }
}
