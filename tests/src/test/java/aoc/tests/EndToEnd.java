package aoc.tests;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** A test with a program of its own to drive. */
@Execution(ExecutionMode.CONCURRENT)
abstract class EndToEnd {
  static final String SEVEN = "return Answer.of(7);";

  Aoc aoc;

  @BeforeEach
  void prepare(@TempDir Path scratch) throws IOException {
    aoc = new Aoc(scratch);
  }
}
