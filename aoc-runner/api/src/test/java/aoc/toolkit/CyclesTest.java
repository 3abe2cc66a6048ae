package aoc.toolkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class CyclesTest {
  @Test
  void aStateThatComesRoundAgainIsSkippedAhead() {
    assertThat(Cycles.after(1_000_000_000_001L, 1, n -> n * 2 % 12)).isEqualTo(8);
  }

  @Test
  void doublingRepeatsAnActionAndMakesNothingLargerThanTheResult() {
    for (int times = 0; times < 20; times++) {
      assertThat(Cycles.repeated(times, "ab", "", String::concat)).isEqualTo("ab".repeat(times));
    }
    assertThat(Cycles.repeated(Long.MAX_VALUE, 1L, 0L, Math::addExact)).isEqualTo(Long.MAX_VALUE);
    assertThatThrownBy(() -> Cycles.repeated(-1, "ab", "", String::concat))
        .hasMessageContaining("-1 times");
  }
}
