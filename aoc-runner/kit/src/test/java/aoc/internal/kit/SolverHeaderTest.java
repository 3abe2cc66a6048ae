package aoc.internal.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import aoc.internal.kit.SolverHeader.Section;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverHeaderTest {
  private static final String SOURCE =
      """
      package aoc.year2041;

      /**
       * Day 3: Pebbles, Again.
       *
       * <p>Techniques: counting, A*, breadth-first
       * search.
       *
       * <h2>Part 1</h2>
       *
       * <p><i>How many?</i>
       *
       * <p>Count {@code {a} <
       * b} and {@literal c & d}.
       *
       * <h2>Part 2</h2>
       *
       * <p><i>How heavy?</i>
       *
       * <pre>{@code
       * 1 < 2
       *   * 3
       * }</pre>
       *
       * <h2>The code</h2>
       *
       * <p>See {@link Heap}.
       */
      class Day03 {
        /** A heap. */
      }
      """;

  @Test
  void cutsTheHeaderAtItsHeadingsAndLeavesTheCodeOut() {
    assertThat(SolverHeader.of(SOURCE))
        .isEqualTo(
            new SolverHeader(
                "Pebbles, Again",
                List.of("counting", "A*", "breadth-first search"),
                List.of(
                    new Section("How many?", "<p>Count <code>{a} &lt; b</code> and c &amp; d."),
                    new Section("How heavy?", "<pre>1 &lt; 2\n  * 3\n</pre>"))));
  }

  @Test
  void readsACheckoutWithWindowsLineEnds() {
    assertThat(SolverHeader.of(SOURCE.replace("\n", "\r\n"))).isEqualTo(SolverHeader.of(SOURCE));
  }

  @Test
  void aTitleKeepsItsOwnMark() {
    assertThat(SolverHeader.of(SOURCE.replace("Again.", "Again?")).title())
        .isEqualTo("Pebbles, Again?");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /**            | /*        | a class comment
          Techniques:    | Methods:  | Techniques: one, two.
          <i>How many?   | How many? | <h2>Part 1</h2>, a paragraph in italics
          Part 2         | Part 3    | <h2>Part 2</h2>
          {@code {a}     | {@code {{ | a closing brace
          """)
  void saysWhatIsMissing(String right, String wrong, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SolverHeader.of(SOURCE.replace(right, wrong)))
        .withMessageContaining(message);
  }
}
