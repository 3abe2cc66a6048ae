package aoc.internal.life.bench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ReachTest {
  @Test
  void aGuessFollowsTheGrowthSoFar() {
    // Time grows as the cube, and 25 cycles take 15.6 times as long as 10.
    assertThat(Reach.guess(10, 1 / 16.0, 20, 8 / 16.0)).isEqualTo(25);
  }

  @Test
  void aQuickRunIsNoGuide() {
    assertThat(Reach.guess(10, 1e-9, 20, 1e-3)).isEqualTo(30);
  }
}
