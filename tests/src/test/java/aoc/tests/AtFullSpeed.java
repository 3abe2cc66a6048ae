package aoc.tests;

import org.junit.jupiter.api.BeforeEach;

/** Tests that all run {@link Aoc#atFullSpeed on the launcher's own JVM options}. */
abstract class AtFullSpeed extends EndToEnd {
  @BeforeEach
  void useTheLaunchersOptions() {
    aoc.atFullSpeed();
  }
}
