package aoc.toolkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class Point3Test {
  @Test
  void offsetsInSpaceMultiply() {
    assertThat(new Point3(2, 3, 4).dot(new Point3(5, -6, 7))).isEqualTo(20);
    assertThat(new Point3(2, 3, 4).cross(new Point3(5, 6, 7))).isEqualTo(new Point3(-3, 6, -3));
    assertThatThrownBy(() -> new Point3(1L << 32, 0, 0).cross(new Point3(0, 1L << 32, 0)))
        .isInstanceOf(ArithmeticException.class);
  }
}
