package aoc.internal.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.api.BadInputException;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SiteSettingsTest {
  private static SiteSettings of(Map<String, String> environment) {
    return SiteSettings.of(environment, Optional.empty());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "http://example.invalid",
        "http://127.0.0.1.example.invalid",
        "http://localhost@example.invalid",
        "ftp://localhost",
        "nonsense"
      })
  void refusesASiteThatWouldExposeTheToken(String url) {
    assertThatThrownBy(() -> of(Map.of("AOC_SITE_URL", url))).isInstanceOf(BadInputException.class);
  }

  @Test
  void lowersTheSpacingOnlyForLoopback() {
    assertThat(of(Map.of("AOC_REQUEST_SPACING", "0")).spacing()).hasSeconds(3);
    assertThat(
            of(Map.of("AOC_REQUEST_SPACING", "0", "AOC_SITE_URL", "http://127.0.0.1:1")).spacing())
        .isZero();
  }

  @Test
  void followsTheProxyVariables() {
    Function<Map<String, String>, String> route =
        environment -> {
          SiteSettings settings = of(environment);
          return settings.proxy().map(WebProxy::toString).orElse("[DIRECT]");
        };
    assertThat(route.apply(Map.of("HTTPS_PROXY", "http://localhost:3128")))
        .contains("localhost", "3128");
    assertThat(route.apply(Map.of("HTTPS_PROXY", "localhost"))).contains(":1080 ");
    assertThat(
            route.apply(
                Map.of("HTTPS_PROXY", "localhost:3128", "no_proxy", "a, .adventofcode.com")))
        .isEqualTo("[DIRECT]");
    assertThat(
            route.apply(
                Map.of("HTTPS_PROXY", "localhost:3128", "AOC_SITE_URL", "http://localhost:1")))
        .isEqualTo("[DIRECT]");
  }

  @Test
  void keepsAContactFromAddingHeaders() {
    assertThatThrownBy(() -> SiteSettings.of(Map.of(), Optional.of("a\r\nCookie: x")))
        .isInstanceOf(BadInputException.class);
  }

  @ParameterizedTest
  @CsvSource({
    "http://elf:s%40c+ret@my_proxy:8080/, elf:s@c+ret",
    "elf:s@c/r#t%@my_proxy:8080, elf:s@c/r#t%",
    "HTTP://elf@my_proxy:8080, elf:"
  })
  void readsAProxysPasswordAndNeverPrintsIt(String url, String pair) {
    WebProxy proxy = of(Map.of("https_proxy", url)).proxy().orElseThrow();

    assertThat(proxy.authorization())
        .contains("Basic " + Base64.getEncoder().encodeToString(pair.getBytes(UTF_8)));
    assertThat(proxy).hasToString("the proxy my_proxy:8080 in https_proxy");
  }

  @ParameterizedTest
  @ValueSource(strings = {"socks5://elf:secret@host", "elf:secret", "elf:secret@host:99999"})
  void refusesAnotherKindOfProxyWithoutQuotingIt(String url) {
    assertThatThrownBy(() -> of(Map.of("ALL_PROXY", url)))
        .hasMessageContaining("ALL_PROXY must be")
        .hasMessageNotContaining("secret");
  }
}
