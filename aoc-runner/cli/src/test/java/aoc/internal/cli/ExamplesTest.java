package aoc.internal.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.Test;

/**
 * Examples from the page and in the workspace. The bundled solver of these tests adds up the
 * numbers.
 */
class ExamplesTest extends MockSite {
  private static void show(String partOne) {
    serve(
        "/2021/day/1",
        ok(
            "<div class='user'>elf</div><main><article class='day-desc'>"
                + partOne
                + "<p><em>What is the sum?</em></p></article></main>"));
  }

  @Test
  void aGuessIsMarkedOnlyWarnsAndGivesWayToACorrection() {
    show(
        "<p>For example:</p><pre><code>4\n5\n</code></pre><p>In this example, the sum is <code><em>20</em></code>.</p>");

    assertThat(aoc.run("example fetch 2021 1 --format json").out())
        .startsWith(
            "{\"examples\":[{\"part\":1,\"input\":\"4\\n5\",\"expected\":\"20\",\"confirmed\":false}");
    assertThat(aoc.run("run 2021 1 --example"))
        .satisfies(
            run -> assertThat(run.exit()).isZero(),
            run -> assertThat(run.out()).contains("guess-1", "note", "expected 20"));
    aoc.run("example add 2021 1 --part 1 --expect 9");
    assertThat(aoc.run("example list --format plain").out())
        .isEqualTo("2021\t1\texample-1\t9\t-\t-\n");
  }

  @Test
  void theBundledSolverFindsTheBlockThatFits() {
    show(
        "<p>For example:</p><pre><code>a heap</code></pre><p>Or:</p><pre><code>4\n5\n</code></pre><p>In this example, the sum is <code><em>9</em></code>.</p>");

    assertThat(aoc.run("example fetch 2021 1").out()).contains("GUESS", "guess-1", "    4\n    5");
  }

  @Test
  void weakSignsGiveNoExampleButSayHowToAddOne() {
    show("<p>For example, if the dial is <code>12</code>, the bell rings <em>4</em> times.</p>");

    Sandbox.Run fetch = aoc.run("example fetch 2021 1 --part 1");

    assertThat(fetch.exit()).isEqualTo(1);
    assertThat(fetch.out())
        .contains(
            "Found no example of part 1",
            "aoc example fetch 2021 1 --part 1 --pick",
            "aoc example add 2021 1 FILE --part 1 --expect VALUE");
    assertThat(aoc.run("example list --format plain").out()).isEmpty();
    assertThat(aoc.pipe("\n\n", "example fetch 2021 1 --part 1 --pick").out())
        .contains("which expects 4");
  }

  @Test
  void theBundledSolverMakesUpForWeakSigns() {
    show("<ul><li><code>4321</code> comes to <code>4321</code>.</li></ul>");

    assertThat(aoc.run("example fetch 2021 1 --format json").out())
        .contains("\"input\":\"4321\",\"expected\":\"4321\",\"confirmed\":true");
  }

  @Test
  void theUserCanPick() {
    show(
        "<p>For example:</p><pre><code>1\n1\n</code></pre><p>Or:</p><pre><code>4\n5\n</code></pre><p>The sum is <code><em>7</em></code>.</p>");

    assertThat(aoc.pipe("2\n9\n", "example fetch 2021 1 --pick").err())
        .contains("[2]", "Likely answers: 7");
    assertThat(aoc.run("run 2021 1 --example --format plain").out()).isEqualTo("3\n9\n");
  }

  @Test
  void examplesLiveInTheWorkspaceAndTheLastIsReusedWithItsParameters() throws IOException {
    Files.writeString(aoc.folder.resolve("aoc.toml"), "");
    aoc.pipe("5", "example add 2021 1 - --part 1 --expect 10 -P scale=2 --workspace");
    aoc.run("example add 2021 1 --part 2 --expect 1");
    Path answers = aoc.folder.resolve("examples/2021/01/example-1.answers");
    assertThat(answers).hasContent("scale = 2\npart1 = 10\npart2 = 1\n");

    Files.writeString(answers, "\uFEFF# edited\r\nscale=3\r\npart1 = 15\r\n");
    assertThat(aoc.run("run 2021 1 --example").out()).contains("(example-1): 15  pass");
    Files.writeString(answers, "part1: 15");
    assertThat(aoc.run("run 2021 1 --example").err())
        .contains("example-1.answers: line 1, column 1");
  }

  @Test
  void submitFindsThePartAndWaitsOutTooSoon() {
    serve("/2021/day/1", page("30"));
    SITE.stubFor(
        post("/2021/day/1/answer")
            .willReturn(
                ok(
                    "<main><article>You gave an answer too recently. You have 40s left to wait.</article></main>")));
    Instant before = aoc.now;

    assertThat(aoc.run("submit 2021 1 --answer 77 --yes --wait").exit()).isEqualTo(3);

    assertThat(posts()).hasSize(3).containsOnly("answer=77&level=2");
    assertThat(aoc.now).isAfterOrEqualTo(before.plusSeconds(80));
  }

  @Test
  void newMeansTheComingDayJustBeforeAnUnlock() {
    aoc.now = Instant.parse("2021-12-05T04:55:00Z");

    aoc.run("new today");

    assertThat(aoc.folder.resolve("src/year2021/Day05.java")).exists();
  }
}
