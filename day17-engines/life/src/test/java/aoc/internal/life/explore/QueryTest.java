package aoc.internal.life.explore;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.api.BadInputException;
import java.net.URLEncoder;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueryTest {
  private static int[] point(String text) {
    return new Query("point=" + URLEncoder.encode(text, UTF_8))
        .numbers("point", "the point", 12, -12, 12);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1,-2          | [1, -2]
          (1, −2)       | [1, -2]
          (1,\u00a0−2)  | [1, -2]
          [ 1 -2 ]      | [1, -2]
          z = 1, w = −2 | [1, -2]
          1⁴ 2⁴ 3⁴      | [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3]
          (0¹⁰, 12²)    | [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 12, 12]
          1²2¹          | [1, 1, 2]
          0^2 5         | [0, 0, 5]
          """)
  void aPointIsReadAsThePageWritesIt(String text, String numbers) {
    assertThat(Arrays.toString(point(text))).isEqualTo(numbers);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0¹³                         | has 13 numbers
          0⁹⁹⁹⁹⁹⁹⁹⁹⁹ 1^999999999 2^999999999 | has 2999999997 numbers
          0^99999999999               | not '0^99999999999'
          13²                         | not '13'
          1,,2                        | not ''
          1(2                         | not '1(2'
          """)
  void anythingElseIsRefusedByName(String text, String cause) {
    assertThatThrownBy(() -> point(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }
}
