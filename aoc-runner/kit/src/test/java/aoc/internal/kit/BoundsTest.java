package aoc.internal.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoundsTest {
  @Test
  void aTimeLimitOfZeroIsNone() {
    assertThat(Bounds.timeLimit("--timeout", 0)).isInfinite();
    assertThat(Bounds.timeLimit("--timeout", 0.5)).isEqualTo(0.5);
  }

  @ParameterizedTest
  @ValueSource(doubles = {-1, Double.NaN})
  void refusesWhatIsNoTime(double seconds) {
    assertThatThrownBy(() -> Bounds.timeLimit("--timeout", seconds))
        .hasMessageStartingWith("--timeout must be 0 or more");
  }

  @Test
  void aRangeIncludesItsEnds() {
    assertThat(Bounds.within("--count", 1, 1, 9)).isEqualTo(1);
    assertThat(Bounds.within("--count", 9, 1, 9)).isEqualTo(9);
    assertThatThrownBy(() -> Bounds.within("--count", 10, 1, 9))
        .hasMessage("--count must be from 1 to 9, not 10");
  }
}
