package aoc.internal.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class RegistryTest {
  private final StringWriter warnings = new StringWriter();

  private Registry<Supplier<String>> registry(List<Supplier<String>> engines) {
    return new Registry<>(engines, Supplier::get, new PrintWriter(warnings));
  }

  @Test
  void keepsTheOrderAndOffersTheNearestName() {
    Registry<Supplier<String>> registry = registry(List.of(() -> "table", () -> "sat"));
    assertThat(registry.names()).containsExactly("table", "sat");
    assertThat(registry.allUsable()).isTrue();
    assertThat(warnings).hasToString("");
    assertThatThrownBy(() -> registry.named("tabel")).hasMessageContaining("did you mean 'table'?");
  }

  @Test
  void theFirstOfTwoNamesakesWins() {
    Supplier<String> first = () -> "sat";
    Registry<Supplier<String>> registry = registry(List.of(first, () -> "sat"));
    assertThat(registry.all()).containsExactly(first);
    assertThat(registry.allUsable()).isFalse();
    assertThat(warnings.toString()).contains("warning", "'sat' is taken by");
  }

  @Test
  void aBrokenEngineDoesNotStopTheOthers() {
    Supplier<String> broken =
        () -> {
          throw new NoClassDefFoundError("Gone");
        };
    assertThat(registry(List.of(broken, () -> null, () -> "sat")).names()).containsExactly("sat");
    assertThat(warnings.toString()).contains("NoClassDefFoundError: Gone", "'null' is no name");
  }
}
