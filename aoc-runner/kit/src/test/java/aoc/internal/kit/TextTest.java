package aoc.internal.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The small pieces that turn values into text. */
class TextTest {
  @Test
  void columnsLineUpWhateverTheirColours() {
    StringWriter out = new StringWriter();
    new Table()
        .alignRight(1)
        .row("day", "time")
        .row("\033[1m7\033[0m", 12)
        .print(new PrintWriter(out));
    assertThat(out.toString().lines()).containsExactly("day  time", "\033[1m7\033[0m      12");
  }

  @Test
  void jsonKeepsItsOrderAndItsNulls() {
    Json json = Json.object().put("z", null).put("a", List.of(Json.object().put("say", "\"hi\"")));
    assertThat(json).hasToString("{\"z\":null,\"a\":[{\"say\":\"\\\"hi\\\"\"}]}");
  }

  @ParameterizedTest
  @CsvSource({"840e3,840 us", "999.6e3,1.00 ms", "1.254e6,1.25 ms", "12e9,12.0 s"})
  void timesHaveThreeDigits(double nanos, String expected) {
    assertThat(Times.format(nanos)).isEqualTo(expected);
  }

  @Test
  void countsAgreeWithTheirNouns() {
    assertThat(Words.count(1, "grids")).isEqualTo("1 grid");
    assertThat(Words.count(2000, "grids")).isEqualTo("2000 grids");
    assertThat(Words.groupedCount(2000, "grids")).isEqualTo("2,000 grids");
  }

  @Test
  void aNameThatIsNearNothingGetsTheWholeList() {
    assertThat(Names.unknown("engine", "quantum", List.of("sat", "table")))
        .hasMessage("unknown engine 'quantum': choose from sat, table");
  }
}
