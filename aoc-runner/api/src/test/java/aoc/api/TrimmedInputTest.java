package aoc.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrimmedInputTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "a b\n\n c\n",
        "a b \t\n \n c \n",
        "a b\n\n c\n   \n\t\n",
        "a\u00a0b\u00a0\n\n c\n",
        "\n \na b\n\n c",
        "    a b\n\n     c\n",
        "\ta b\r\n\t\r\n\t c\r\n"
      })
  void dropsOnlyTheSpacesThatMeanNothing(String text) {
    assertThat(Input.of(text).trimmed().text()).isEqualTo("a b\n\n c\n");
  }

  @Test
  void aTabAndASpaceAreNoSharedIndent() {
    assertThat(Input.of(" \ta\n  b").trimmed().text()).isEqualTo("\ta\n b\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " ", "\n\t\n "})
  void aBlankInputBecomesEmpty(String text) {
    assertThat(Input.of(text).trimmed().text()).isEmpty();
  }

  @Test
  void errorsNameThePlaceInTheFile() {
    Input input = Input.of("\n\n   .. \n   .x\n").trimmed().trimmed().withParameters(Map.of());
    assertThatThrownBy(() -> input.grid(".")).hasMessageStartingWith("line 4, column 5: ");
    assertThatThrownBy(() -> input.lines(3)).hasMessageStartingWith("line 4: ");
    assertThatThrownBy(() -> input.paragraphs(2)).hasMessageStartingWith("line 4: ");
  }

  @Test
  void keepsTheParametersAndLeavesTheOriginalAlone() {
    Input input = Input.of(" a ").withParameters(Map.of("n", "1"));
    assertThat(input.trimmed().parameters()).containsEntry("n", "1");
    assertThat(input.text()).isEqualTo(" a \n");
  }
}
