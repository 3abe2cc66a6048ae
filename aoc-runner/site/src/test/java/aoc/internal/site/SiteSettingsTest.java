package aoc.internal.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.api.BadInputException;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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
          return settings.proxy().orElseThrow().select(settings.base()).toString();
        };
    assertThat(route.apply(Map.of("HTTPS_PROXY", "http://localhost:3128")))
        .contains("localhost", "3128");
    assertThat(route.apply(Map.of("HTTPS_PROXY", "localhost"))).endsWith(":1080]");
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
}
