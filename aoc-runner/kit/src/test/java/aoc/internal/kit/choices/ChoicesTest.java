package aoc.internal.kit.choices;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.api.Parameter;
import aoc.toolkit.Choices;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ChoicesTest {
  @Test
  void countsAndSidesFollowTheSize() {
    Function<Choices, String> maker = choices -> choices.count(3, 100) + " " + choices.side(2, 50);
    assertThat(List.of(0.0, 0.25, 1.0, 4.0))
        .map(size -> Drawn.fresh(maker, 1, size).value())
        .containsExactly("3 2", "25 25", "100 50", "400 100");
  }

  @Test
  void numbersCoverTheirRangeAndStayInIt() {
    assertThat(made(choices -> choices.between(-2, 2))).containsOnly(-2, -1, 0, 1, 2);
    assertThat(made(choices -> choices.tricky(5, 7))).containsOnly(5, 6, 7);
    assertThat(made(choices -> Long.signum(choices.between(Long.MIN_VALUE, Long.MAX_VALUE))))
        .containsOnly(-1, 1);
    assertThatThrownBy(() -> made(choices -> choices.between(2, 1)))
        .hasMessage("there is no number from 2 to 1");
  }

  @Test
  void someInputsRepeatATrickyNumberOrLeaveAnOptionOut() {
    assertThat(made(choices -> new HashSet<>(choices.list(20, () -> choices.tricky(1, 1 << 30)))))
        .anyMatch(numbers -> numbers.size() < 20)
        .anyMatch(numbers -> numbers.size() == 20);
    assertThat(made(choices -> new HashSet<>(choices.list(500, choices.favouring("abc")))))
        .anyMatch(letters -> letters.size() < 3)
        .anyMatch(letters -> letters.size() == 3);
  }

  @Test
  void aParameterAtItsDefaultIsNotSet() {
    Parameter side = Parameter.of("side", 100, "");
    Function<Choices, String> maker =
        choices -> {
          choices.set(side, choices.side(1, 100));
          return "";
        };
    assertThat(Drawn.fresh(maker, 1, 1).parameters()).isEmpty();
    assertThat(Drawn.fresh(maker, 1, 0.01).parameters()).isEqualTo(Map.of("side", "10"));
  }

  @Test
  void anImpossibleAssumptionIsAnError() {
    assertThatThrownBy(() -> made(choices -> choices.distinct(3, () -> choices.pick("ab"))))
        .hasMessageContaining("started afresh");
  }

  @Test
  void aRecordSurvivesBeingFlattened() {
    Function<Choices, String> maker =
        choices ->
            choices.lines(
                5,
                () -> choices.shuffled(choices.distinct(4, choices.favouring("abcdefghijklmnop"))));
    Drawn<String> drawn = Drawn.fresh(maker, 7, 1);
    assertThat(Drawn.replayed(maker, Draw.of(drawn.record().flattened()), 1).map(Drawn::value))
        .contains(drawn.value());
  }

  @Test
  void shrinkingCutsFromTheMiddleAndLowersWhatIsLeft() {
    assertThat(
            shrunk(
                choices -> choices.list(choices.count(1, 500), () -> choices.between(10, 9999)),
                numbers -> numbers.stream().filter(number -> number > 9000).count() >= 2))
        .isEqualTo("[9001, 9001]");
  }

  @Test
  void shrinkingLowersEqualNumbersTogether() {
    assertThat(
            shrunk(
                choices -> choices.list(choices.count(1, 300), () -> choices.between(1, 999)),
                numbers -> new HashSet<>(numbers).size() < numbers.size()))
        .isEqualTo("[1, 1]");
  }

  @Test
  void shrinkingCutsRowsAndColumnsOutOfAGrid() {
    assertThat(
            shrunk(
                choices ->
                    choices
                        .grid(
                            choices.side(1, 60), choices.side(1, 60), () -> choices.pick(".....#"))
                        .toString()
                        .strip(),
                grid -> grid.contains("###")))
        .isEqualTo("###");
  }

  @Test
  void shrinkingKeepsWhatTheGeneratorPromises() {
    assertThat(
            shrunk(
                choices -> choices.distinct(choices.count(3, 40), () -> choices.between(0, 99)),
                numbers -> true))
        .matches("\\[[012], [012], [012]]");
  }

  @Test
  void aLoopThatWaitsForAChoiceDoesNotHangTheShrinking() {
    Function<Choices, Integer> maker =
        choices -> {
          int tries = 1;
          while (choices.between(0, 9) != 9) {
            tries++;
          }
          return tries;
        };
    assertThat(shrunk(maker, tries -> tries >= 3)).isEqualTo("3");
  }

  private static <T> List<T> made(Function<Choices, T> maker) {
    return LongStream.range(0, 200).mapToObj(seed -> Drawn.fresh(maker, seed, 1).value()).toList();
  }

  private static <T> String shrunk(Function<Choices, T> maker, Predicate<T> fails) {
    Drawn<T> start =
        IntStream.range(0, 100)
            .mapToObj(seed -> Drawn.fresh(maker, seed, 1))
            .filter(drawn -> fails.test(drawn.value()))
            .findFirst()
            .orElseThrow();
    return ChoiceShrinker.shrink(
            start,
            record -> Drawn.replayed(maker, record, 1),
            drawn -> fails.test(drawn.value()),
            () -> false)
        .value()
        .toString();
  }
}
