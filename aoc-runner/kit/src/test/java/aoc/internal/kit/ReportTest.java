package aoc.internal.kit;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.ExitStatus;
import aoc.api.Format;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
  private final StringWriter out = new StringWriter();

  private ExitStatus print(Report report, Format format) {
    return report.print(format, new PrintWriter(out));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"TEXT|five cubes", "PLAIN|5", "JSON|{\"cubes\":5}"})
  void printsOnlyTheChosenForm(Format format, String expected) {
    Report report =
        Report.text(to -> to.println("five cubes"))
            .plain(to -> to.println(5))
            .json(() -> Json.object().put("cubes", 5))
            .status(ExitStatus.FAILED);
    assertThat(print(report, format)).isEqualTo(ExitStatus.FAILED);
    assertThat(out.toString().lines()).containsExactly(expected);
  }

  @Test
  void plainFallsBackOnTheTextWithoutBuildingTheJson() {
    Report report =
        Report.text(to -> to.print("text"))
            .json(
                () -> {
                  throw new AssertionError("built");
                });
    assertThat(print(report, Format.PLAIN)).isEqualTo(ExitStatus.OK);
    assertThat(out).hasToString("text");
  }

  @Test
  void textNeverStandsInForJson() {
    print(Report.text(to -> to.print("text")), Format.JSON);
    assertThat(out).hasToString("");
  }
}
