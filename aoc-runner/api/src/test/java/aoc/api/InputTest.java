package aoc.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class InputTest {
  private static final String CLEAN = "  a b \n\n\u00e9\n";

  @Test
  void givesOneTextWhateverTheLineEnds() {
    assertThat(
            List.of(
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                "\uFEFF" + CLEAN,
                CLEAN.stripTrailing(),
                CLEAN + "\n\r\n\n"))
        .allSatisfy(text -> assertThat(Input.of(text).text()).isEqualTo(CLEAN));
  }

  @Test
  void keepsALastLineOfSpaces() {
    assertThat(Input.of("a\n  ").text()).isEqualTo("a\n  \n");
  }

  @Test
  void splitsParagraphsAndKeepsLineNumbers() {
    List<List<Line>> paragraphs = Input.of("\na\nb\n\n\nc").paragraphs();
    assertThat(paragraphs).hasToString("[[a, b], [c]]");
    assertThat(paragraphs.get(1).get(0).number()).isEqualTo(6);
  }

  @Test
  void tellsASignFromARange() {
    assertThat(Input.of("-4 x=-5, 1-3\n7").integers()).containsExactly(-4, -5, 1, 3, 7);
  }

  @Test
  void placesAnErrorInAPieceOfALine() {
    Line piece = Input.of("1\n12, 3x").lines().get(1).split(", ").get(1);
    assertThatThrownBy(piece::toLong)
        .hasMessageStartingWith("line 2, column 5:")
        .hasMessageEndingWith("\"3x\"");
  }

  @Test
  void placesTheFaultsOfAGrid() {
    assertThatThrownBy(() -> Input.of("..\n.x").grid(".#"))
        .hasMessageStartingWith("line 2, column 2:");
    assertThatThrownBy(() -> Input.of("...\n.").grid(".#"))
        .hasMessageStartingWith("line 2, column 2:")
        .hasMessageContaining("ragged: this row has 1 cell, but the first has 3");
  }

  @Test
  void readsTheFieldsOfATemplate() {
    Line line = Input.of("mem[8] = a.b.").lines(1).get(0);
    assertThat(line.fields("mem[{}] = {}.")).hasToString("[8, a.b]");
    assertThat(line.fields("{} = {}")).hasToString("[mem[8], a.b.]");
    assertThatThrownBy(() -> line.fields("{} = {}").get(1).only("ab"))
        .hasMessageStartingWith("line 1, column 11:");
    for (String other : List.of("mem", "mask = {}", "{}:{}", "mem{}!", "mem[8] = a.b.{}.")) {
      assertThatThrownBy(() -> line.fields(other))
          .as(other)
          .hasMessageContaining("expected the form");
    }
  }

  @Test
  void countsLinesAndParagraphs() {
    assertThatThrownBy(() -> Input.of("a\nb").lines(1))
        .hasMessage("line 2: expected 1 line, but found 2");
    assertThatThrownBy(() -> Input.of("a\nb").paragraphs(2))
        .hasMessage("line 2: expected 2 paragraphs, but found 1");
  }

  @Test
  void checksAParameter() {
    Parameter size = Parameter.of("size", 25, "");
    assertThat(Input.of("x").getInt(size, 1, 99)).isEqualTo(25);
    assertThatThrownBy(() -> Input.of("x").withParameters(Map.of("size", "0")).getInt(size, 1, 99))
        .hasMessage("parameter size: expected an integer from 1 to 99, but found \"0\"");
  }

  @Test
  void intsComeFromEveryLineAndMustFit() {
    assertThat(Input.of("x=3, y=-4\n5").ints()).containsExactly(3, -4, 5);
    assertThatThrownBy(() -> Input.of("1\n3000000000").ints())
        .hasMessageContainingAll("line 2", "use integers()");
  }
}
