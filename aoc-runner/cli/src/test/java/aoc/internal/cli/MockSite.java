package aoc.internal.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.PuzzleId;
import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/**
 * The site on loopback. Apart from the phrases that the client matches, all its text is invented.
 */
abstract class MockSite {
  static final String TOKEN = "0123456789abcdef".repeat(8);
  static final PuzzleId DAY = new PuzzleId(2021, 1);
  static final String LOGGED_OUT =
      "<header><a href='/2021/auth/login'>[Log In]</a></header><main><article class='day-desc'><h2>Sums</h2></article></main>";

  static final WireMockServer SITE =
      new WireMockServer(options().bindAddress("127.0.0.1").dynamicPort());

  Sandbox aoc;

  @BeforeEach
  void startSite(@TempDir Path folder) {
    if (!SITE.isRunning()) {
      SITE.start();
    }
    SITE.resetAll();
    aoc = new Sandbox(folder);
    aoc.environment.put("AOC_SITE_URL", "http://127.0.0.1:" + SITE.port());
    serve("/settings", settings(42));
    for (int day = 1; day <= 2; day++) {
      serve("/2021/day/" + day + "/input", ok("10\n20\n"));
      serve("/2021/day/" + day, page());
    }
    assertThat(aoc.pipe(TOKEN, "login --contact elf@example.invalid").exit()).isZero();
    SITE.resetRequests();
  }

  static void serve(String path, ResponseDefinitionBuilder response) {
    SITE.stubFor(get(path).willReturn(response));
  }

  static ResponseDefinitionBuilder settings(int account) {
    return ok(
        "<div class='user'>elf</div><main><code>ownerproof-" + account + "-1-ff</code></main>");
  }

  /** A logged-in puzzle page on which these answers have been accepted. */
  static ResponseDefinitionBuilder page(String... answers) {
    StringBuilder html = new StringBuilder("<div class='user'>elf</div><main>");
    for (int part = 0; part < Math.min(2, answers.length + 1); part++) {
      html.append("<article class='day-desc'><h2>--- Part ")
          .append(part + 1)
          .append(" ---</h2><p>Add <em>all</em> of them.</p>")
          .append("<pre><code> 1 &lt;\n2</code></pre></article>")
          .append(
              part < answers.length
                  ? "<p>Your puzzle answer was <code>" + answers[part] + "</code>.</p>"
                  : "");
    }
    return ok(html + "</main>");
  }

  static List<LoggedRequest> requests() {
    List<LoggedRequest> requests = new ArrayList<>();
    SITE.getAllServeEvents().forEach(event -> requests.add(0, event.getRequest()));
    return requests;
  }

  static List<String> posts() {
    return requests().stream()
        .filter(request -> request.getMethod().getName().equals("POST"))
        .map(LoggedRequest::getBodyAsString)
        .toList();
  }
}
