package aoc.day17.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.api.BadInputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SeedTest {
  @ParameterizedTest
  @ValueSource(
      strings = {"#..\n..#", "#..\r\n..#\r\n\r\n", "#.. \n..# \n \n", "\n#..\n..#", "  #..\n  ..#"})
  void readsRowsHoweverTheyWereSaved(String text) {
    assertThat(Seed.parse(text)).isEqualTo(Seed.of(3, 2, (x, y) -> x == 2 * y));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "''|empty",
        "'##;#x'|line 2, column 2",
        "'##;#####'|ragged",
        "'##;;##'|ragged",
        "'; ##; #x'|line 3, column 3"
      })
  void namesWhatIsWrong(String lines, String message) {
    assertThatThrownBy(() -> Seed.parse(lines.replace(';', '\n')))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }
}
