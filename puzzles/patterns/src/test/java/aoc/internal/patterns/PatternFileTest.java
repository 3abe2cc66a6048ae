package aoc.internal.patterns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.api.BadInputException;
import aoc.api.Input;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PatternFileTest {
  private static PatternFile read(String text) {
    return PatternFile.read(Input.of(text));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ".#.\n..#\n###",
        ".#. \n..#\t\n###\n \n",
        "!Name: Glider\n!\n.O\n..O\nOOO",
        ".*. \r\n..*\r\n***\r\n\r\n",
        "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o! a remark",
        "x=3,y=3\n b o $ 2\nbo$3o\n!",
        "x = 0, y = 0\n2$2bo$3bo$b3o5b$$!",
        "bo$2bo$3o!"
      })
  void readsTheGliderInEveryFormat(String text) {
    assertThat(read(text).pattern().rows()).containsExactly(".#.", "..#", "###");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"B36/S23|B36/S23", "23/36|B36/S23", "/2|B2/S", "B3,10/S2|B3,10/S2"})
  void givesTheRuleBirthFirst(String written, String expected) {
    assertThat(read("x = 1, y = 1, rule = " + written + "\no!").rule()).contains(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "x = 3, y = 3;bo$2bq!|line 2, column 6: expected b, o",
        "x = 3;o!|line 1, column 1: expected an RLE header",
        "x = 3, y = 3;bo$2bo|no closing",
        "x = 1, y = 1;99999999999o!|past the limit",
        "x = 1, y = 1;9000o9000$o!|9000 by 9001 is past the limit",
        "x = 1, y = 1;0o!|length 0",
        ".O;.X|line 2, column 2: expected O or .",
        "!only a comment|before any row",
        ".#;O.|line 2, column 1",
        "##;#|ragged"
      })
  void namesWhatIsWrongAndWhere(String lines, String message) {
    assertThatThrownBy(() -> read(lines.replace(';', '\n')))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void writesRunsAndSkipsEmptyRows() {
    assertThat(Rle.write(read(".#..\n....\n###.").pattern(), "B3/S23"))
        .isEqualTo("x = 4, y = 3, rule = B3/S23\nbo2$3o!\n");
  }

  @Test
  void whatIsWrittenReadsBackInShortLines() {
    Random random = new Random(17);
    for (int size = 0; size < 60; size++) {
      Pattern pattern = Pattern.of(size, size / 2, (x, y) -> random.nextInt(3) == 0).trimmed();
      String text = Rle.write(pattern, "B3/S23");
      assertThat(text.lines()).allMatch(line -> line.length() <= 70);
      assertThat(Rle.read(Input.of(text)).pattern()).isEqualTo(pattern);
    }
  }
}
