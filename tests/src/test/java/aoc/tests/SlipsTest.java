package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.tests.Aoc.Run;
import java.nio.file.Files;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Slips that people really make. Each resource in {@code slips} is the body of a solver that makes
 * one if {@code slips()} is true, and is otherwise its right twin.
 */
class SlipsTest extends EndToEnd {
  @FullOnly
  @ParameterizedTest
  @CsvSource({"2023,19,1", "2022,07,1", "2021,14,1", "2024,02,2", "2023,09,1", "2016,10,2"})
  void theSlipEndsAtASmallInputAndItsTwinIsNotBlamed(int year, String day, int part)
      throws Exception {
    String body =
        Files.readString(
            Aoc.CHECKOUT.resolve(
                "tests/src/test/resources/slips/%s-%s.java.txt".formatted(year, day)));
    aoc.write("aoc.toml", "");
    aoc.write(
        "Day%s.java".formatted(day),
        """
        package year%s;
        import aoc.api.*;
        import java.util.*;
        public class Day%s extends aoc.toolkit.Day {
          boolean slips() { return false; }
          %s
        }
        class Day%2$sSlip extends Day%2$s { boolean slips() { return true; } }
        """
            .formatted(year, day, body));

    Run run = aoc.run("fuzz --rounds 30 --seed 1 --format json --part " + part);

    assertThat(run.byEngine("status"))
        .containsEntry("slip", "differs")
        .containsEntry("workspace", "agree");
    assertThat(run.byEngine("input").get("slip").lines()).hasSizeBetween(1, 10);
  }
}
