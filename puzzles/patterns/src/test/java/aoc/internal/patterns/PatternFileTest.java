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
        "bo$2bo$3o!",
        "\n  .#.\n  ..#\n  ###",
        "x = 3, y = 3\nbo$2bo$3o",
        "x = 4, y = 3, rule = LifeHistory\nBAD$2.C2B$AEA!",
        "#Life 1.05\n#D Glider\n#N\n#P -1 -1\n.*\n#P -1 0\n..*\n***",
        "#Life 1.06\r\n0 -1\r\n1 0\r\n-1 1\r\n0 1\r\n1  1",
        "xq4_456"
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
        "[M2] (golly 3.3);#R B3/S23;.*$|macrocell",
        "#MCell 4.20;#GAME Life|MCell",
        "x = 2, y = 1, rule = 345/2/4;AB!|Generations",
        "x = 2, y = 1, rule = LifeHistory;AF!|line 2, column 2: this is a boundary cell",
        "#Life 1.06;1 2;3|line 3, column 1: expected an x and a y",
        "#Life 1.06;0 0;900000 900000|line 3, column 1: a pattern of 900001 by 900001",
        "#Life 1.05;#P 0 0;.*x|line 3, column 3",
        "xq4_15y|cut short",
        "xq4_1!3|line 1, column 6",
        "yl144_1_16_afb5f3db909e60548f086e22ee3353ac|does not hold the cells",
        ";  .#;  x.|line 3, column 3",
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

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#r 23/36\nx = 1, y = 1\no!",
        "#R -3 4\n#r 23/3\nx = 1, y = 1, rule = B36/S23\no!",
        "#Life 1.05\n#R 23/36\n*",
        "xs1_1/b36s23"
      })
  void findsTheRuleWhereverTheFormatKeepsIt(String text) {
    assertThat(read(text).rule()).contains("B36/S23");
  }

  @ParameterizedTest
  @CsvSource({"bo$2bo$3o, 3", "bo$2bo!, 2"})
  void takesAPatternThatIsClosedOrFillsItsHeader(String body, int height) {
    assertThat(read("x = 3, y = 3\n" + body).pattern().height()).isEqualTo(height);
  }

  @ParameterizedTest
  @CsvSource({"bo$2bo", "bo$2bo$", "bo$2bo$3", "bo$o$2o"})
  void refusesAnOpenEndIfSomethingIsMissing(String body) {
    assertThatThrownBy(() -> read("x = 3, y = 3\n" + body)).hasMessageContaining("cut short");
  }

  @ParameterizedTest
  @CsvSource({"1, 101", "2, 1w1", "3, 1x1", "4, 1y01", "39, 1yz1", "40, 1yz01", "82, 1yzyzy01"})
  void anApgcodeShortensItsGaps(int gap, String code) {
    Pattern pair = Pattern.of(gap + 2, 1, (x, y) -> x == 0 || x == gap + 1);
    assertThat(Apgcode.encode(pair)).isEqualTo(code);
    assertThat(read("xs2_" + code).pattern()).isEqualTo(pair);
  }
}
