package aoc.internal.core.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.api.Input;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnswerTableTest {
  private static List<String> parse(String text) {
    return AnswerTable.parse(Input.of(text), 2020).stream()
        .map(entry -> entry.puzzle().day() + "." + entry.part().number() + "=" + entry.value())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "day\tpart1\tpart2\n21\t5\tab,cd\n25\t9\t\n",
        "21\t5\tab,cd\n25\t9",
        "# by day\n21.0\t5.0\tab,cd\n25.0\t9.0",
        "day,part1,part2\n21,5,\"ab,cd\"\n25,9,\n",
        "day,part1,part2\n21,5,ab,cd\n25,9,\n",
        "My answers, 2020\n\nDay;Part 1;Part 2\r\n21; 5 ;ab,cd\r\n;;\r\n25;9;-\r\n",
        "Day\tTitle\tAnswer 1\tAnswer 2\n21\tFood\t5,00\tab,cd\n25\tKeys\t9\t\n",
        "part2\tnote\tday\tpart1\nab,cd\thard\t21\t5\n\t\t25\t9\n",
        "year\tday\tpart1\tpart2\n2019\t1\t2\t3\n2020\t21\t5\tab,cd\n2020\t25\t9\n"
      })
  void readsTablesAsPeopleSaveThem(String text) {
    assertThat(parse(text)).containsExactly("21.1=5", "21.2=ab,cd", "25.1=9");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      1;2;3/2;1.74816E+13;4      | line 2: "1.74816E+13" looks like a number that a spreadsheet
      1;2;3/2;167-;4             | line 2: "167-" looks like a number that a spreadsheet
      1,2,3/2,4,6,3,5            | line 2: this row has 5 cells
      1;2;3/26;4;5               | line 2: there is no day 26
      1;2;3/1;2;4                | line 2: line 1 gives another answer
      1;2;3/two;4;5              | line 2: expected a day's number
      day;part;answer/1;2;3      | line 1: expected the columns
      '#REF!;2;3/2;4;5'           | line 1: expected a day's number
      nothing here               | found no answers
      """)
  void refusesWhatItWouldHaveToGuess(String text, String message) {
    assertThatThrownBy(() -> parse(text.replace('/', '\n'))).hasMessageStartingWith(message);
  }
}
