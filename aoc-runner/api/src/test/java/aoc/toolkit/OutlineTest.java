package aoc.toolkit;

import static aoc.toolkit.Direction.DOWN;
import static aoc.toolkit.Direction.LEFT;
import static aoc.toolkit.Direction.RIGHT;
import static aoc.toolkit.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class OutlineTest {
  @Test
  void anOutlineCountsThePointsInsideWhicheverWayItRuns() {
    // An L, whose arms hold 3 points and 1 more.
    Outline clockwise =
        new Outline()
            .walk(RIGHT, 4)
            .walk(DOWN, 2)
            .walk(LEFT, 2)
            .walk(DOWN, 1)
            .walk(LEFT, 2)
            .walk(UP, 3);
    Outline huge =
        new Outline()
            .walk(UP, 3_000_000_001L)
            .walk(LEFT, 3)
            .walk(DOWN, 3_000_000_001L)
            .walk(RIGHT, 3);

    assertThat(clockwise.length()).isEqualTo(14);
    assertThat(clockwise.pointsInside()).isEqualTo(4);
    assertThat(huge.pointsInside()).isEqualTo(6_000_000_000L);
    assertThat(new Outline().pointsInside()).isZero();
    assertThatThrownBy(() -> new Outline().walk(UP, 2).pointsInside()).hasMessageContaining("0,-2");
    assertThatThrownBy(() -> new Outline().walk(UP, -2)).hasMessageContaining("-2 steps");
  }
}
