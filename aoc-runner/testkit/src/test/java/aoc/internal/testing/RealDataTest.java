package aoc.internal.testing;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.opentest4j.TestAbortedException;

class RealDataTest {
  private static final String REQUIRED = "aoc.requireData";

  @Test
  void absentDataSkipsATestUnlessItIsRequired() {
    String before = System.getProperty(REQUIRED, "false");
    try {
      System.setProperty(REQUIRED, "false");
      assertThatThrownBy(() -> RealData.path("absent")).isInstanceOf(TestAbortedException.class);
      System.setProperty(REQUIRED, "true");
      assertThatThrownBy(() -> RealData.path("absent")).isInstanceOf(AssertionError.class);
    } finally {
      System.setProperty(REQUIRED, before);
    }
  }
}
