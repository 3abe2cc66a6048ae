package aoc.years;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.internal.kit.Child;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * A seed gives the same input everywhere. What could break that differs between processes: the
 * order of a {@code Set.of} or of a set of enums, and the digits and capitals of the locale.
 */
class RepeatableTest {
  @Test
  void anotherJvmInAnotherLocaleMakesTheSameInputs() throws Exception {
    ProcessBuilder java =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Duser.language=tr",
            "-Duser.extensions=u-nu-arab",
            "-Daoc.days=" + System.getProperty("aoc.days", ".*"),
            "-cp",
            System.getProperty("java.class.path"),
            RepeatableTest.class.getName());
    try (Child other = new Child(java.redirectError(ProcessBuilder.Redirect.INHERIT))) {
      List<String> ours = fingerprints();
      assertThat(other.process().inputReader().lines()).isNotEmpty().isEqualTo(ours);
    }
  }

  public static void main(String[] args) {
    fingerprints().forEach(System.out::println);
  }

  private static List<String> fingerprints() {
    return Generators.puzzles().stream()
        .map(
            puzzle ->
                puzzle
                    + " "
                    + Generators.input(puzzle.year(), puzzle.day(), 1, 1).text().hashCode())
        .toList();
  }
}
