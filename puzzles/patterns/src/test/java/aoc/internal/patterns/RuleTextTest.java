package aoc.internal.patterns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.api.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RuleTextTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "B3/S23",
        "b3s23",
        "S23/B3",
        "s23b3",
        "23/3",
        "B3_S23",
        " Life ",
        "LifeHistory",
        "B3/S23History"
      })
  void readsEverySpellingOfLife(String text) {
    assertThat(RuleText.birthFirst(text)).isEqualTo("B3/S23");
  }

  @Test
  void passesLettersAndCommasOn() {
    assertThat(RuleText.birthFirst("2-I34Q/3")).isEqualTo("B3/S2-i34q");
    assertThat(RuleText.birthFirst("s2,3b3,10")).isEqualTo("B3,10/S2,3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "345/2/4|Generations",
        "B2/S345/C4|Generations",
        "g4b2s345|Generations",
        "B3/S23:T20,20|bounded grid",
        "LifeHistory:K40*,20|bounded grid",
        "R5,C0,M1,S34..58,B34..45,NM|Larger than Life",
        "B2/S34H|hexagonal",
        "B2/S013V|von Neumann",
        "WireWorld|tables of their own",
        "B3|write it like"
      })
  void refusesOtherKindsByName(String text, String name) {
    assertThatThrownBy(() -> RuleText.birthFirst(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(name);
  }
}
