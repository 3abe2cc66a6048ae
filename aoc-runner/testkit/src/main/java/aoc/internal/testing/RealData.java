package aoc.internal.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Real puzzle inputs, which may not be shared, and so lie outside the checkout. */
public final class RealData {
  private RealData() {}

  /**
   * A file or folder under {@code -Daoc.data}, such as {@code "2020/set-a"}. If it is absent the
   * calling test is skipped, or under {@code -Daoc.requireData} fails.
   */
  public static Path path(String name) {
    Path path = Path.of(System.getProperty("aoc.data", "../shared/data"), name);
    String absent = "real puzzle inputs are not at " + path;
    if (Boolean.getBoolean("aoc.requireData")) {
      assertThat(Files.exists(path)).withFailMessage(() -> absent).isTrue();
    }
    assumeTrue(Files.exists(path), absent);
    return path;
  }
}
