package aoc.internal.programs.adopt;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.programs.Printed;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A pattern that is learnt from one output must find the answer in the output for another input.
 */
class SightingsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          439;77                                           # 8;5120
          439 77                                           # 8 5120
          [439, 77]                                        # [8, 5120]
          Part 1: 439 in 3ms;Part 2: 77 in 12ms            # Part 1: 8 in 1.5s;Part 2: 5120 in 8ms
          Part 1: 439 (3 ms);Part 2: 77 (9 ms)             # Part 1: 8 (77 us);Part 2: 5120 (1 s)
          9:00:01 INFO Part 1: 439;9:00:02 INFO Part 2: 77 # 23:10:11 INFO Part 1: 8;23:10:12 INFO Part 2: 5120
          | 3 |  439 | 1.2ms |   77 | 0.4ms |              # | 3 |    8 | 11ms | 5120 | 7.1ms |
          step 1;step 2;439;step 3;77                      # step 1;8;step 2;step 3;step 4;5120
          sum: 5;sum: 439;most: 6;most: 77                 # sum: 5;sum: 8;most: 6;most: 5120
          Of 500 lines, 439 are safe.;Found 77!            # Of 12 lines, 8 are safe.;Found 5120!
          """)
  void carriesOverToAnotherInput(String first, String second) {
    Specimen specimen = new Specimen("mine", "", Map.of(Part.ONE, "439", Part.TWO, "77"));

    assertThat(Part.values())
        .extracting(
            part ->
                Sightings.of(printed(first), new PuzzleId(2021, 3), part, specimen)
                    .get(0)
                    .pick(printed(second), part)
                    .orElse("none"))
        .containsExactly("8", "5120");
  }

  @Test
  void anAnswerInsideAnotherNumberIsNoSighting() {
    Specimen specimen = new Specimen("mine", "", Map.of(Part.ONE, "439"));

    assertThat(
            Sightings.of(
                printed("14390;took 439ms;439.5"), new PuzzleId(2021, 3), Part.ONE, specimen))
        .isEmpty();
  }

  private static Printed printed(String lines) {
    return new Printed(List.of(lines.split(";", -1)), List.of(), "");
  }
}
