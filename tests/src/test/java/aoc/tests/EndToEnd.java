package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** A test with a program of its own to drive. */
@Execution(ExecutionMode.CONCURRENT)
abstract class EndToEnd {
  static final String SEVEN = "return Answer.of(7);";

  Aoc aoc;

  /**
   * A build's first run makes its class-data archive. Tests that raced to it would each make one.
   */
  @BeforeAll
  static synchronized void runOnce(@TempDir Path scratch) throws Exception {
    new Aoc(scratch).ok("--version");
  }

  @BeforeEach
  void prepare(@TempDir Path scratch) throws IOException {
    aoc = new Aoc(scratch);
  }

  void requireTool(String name) throws Exception {
    require(name, "command -v " + name);
  }

  /** Skips the test unless a shell command succeeds; in CI, which installs all tools, it fails. */
  void require(String what, String check) throws Exception {
    boolean present = aoc.shell("sh", check).exit() == 0;
    assertThat(present || !Boolean.getBoolean("aoc.requireTools")).as(what).isTrue();
    assumeTrue(present, what + " is not installed; .ci/run installs it");
  }
}
