package aoc.day17.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.api.BadInputException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleTest {
  @Test
  void commasSeparateCountsAboveNine() {
    Rule rule = Rule.parse("B3,10/S0,26");
    assertThat(IntStream.range(0, 99).filter(n -> rule.next(false, n))).containsExactly(3, 10);
    assertThat(IntStream.range(0, 99).filter(n -> rule.next(true, n))).containsExactly(0, 26);
    assertThat(rule.largestCount()).isEqualTo(26);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "b63/s32|B36/S23",
        "B2/S|B2/S",
        "B/S|B/S",
        "B3/S2,3|B3/S23",
        "B10/S2,3|B10,/S2,3",
        "B12,/S2|B12,/S2"
      })
  void hasOneWrittenFormThatReadsBack(String text, String canonical) {
    assertThat(Rule.parse(text)).hasToString(canonical).isEqualTo(Rule.parse(canonical));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "''|write it like",
        "B3|write it like",
        "B03/S23|fill all space",
        "B3/S2x|'x' is not a number",
        "B3,,4/S2|missing",
        "B3,10/S23|one count or several",
        "B3,99999999999/S2|at most 9999"
      })
  void saysWhatIsWrong(String text, String reason) {
    assertThatThrownBy(() -> Rule.parse(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(reason);
  }
}
