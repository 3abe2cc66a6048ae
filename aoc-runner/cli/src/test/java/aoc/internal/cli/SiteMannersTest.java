package aoc.internal.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SiteMannersTest extends MockSite {
  @Test
  void warnsOnceWhenRequestsNameNoContact() throws IOException {
    assertThat(aoc.run("input fetch 2021 1").err()).doesNotContain("AOC_CONTACT");
    Files.delete(aoc.folder.resolve("store/contact"));
    aoc.environment.put("AOC_SESSION", TOKEN);
    assertThat(aoc.run("input fetch 2021 2").err()).containsOnlyOnce("AOC_CONTACT");
    assertThat(aoc.run("input fetch 2021 2").err()).as("no request").doesNotContain("AOC_CONTACT");
  }

  @Test
  void forbiddenMayMeanAnExpiredTokenOrABlockedClient() {
    serve("/2021/day/1/input", status(403));
    assertThat(aoc.run("input fetch 2021 1").err()).contains("expired", "blocked");
    serve("/2021/leaderboard/private/view/7.json?view_key=k", status(403));
    assertThat(aoc.run("leaderboard 2021 7 --view-key k").err()).contains("blocked");
  }

  @Test
  void aStoredStandInDoesNotBlockAFetch() throws IOException {
    Path file = aoc.profile().inputs().file(DAY);
    Files.createDirectories(file.getParent());
    Files.writeString(file, "\0GITCRYPT\0" + "x".repeat(48));
    assertThat(aoc.run("input list").err()).contains("git-crypt");
    assertThat(aoc.run("input fetch 2021 1").exit()).isZero();
    assertThat(file).hasContent("10\n20\n");
  }
}
