package aoc.tests;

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
}
