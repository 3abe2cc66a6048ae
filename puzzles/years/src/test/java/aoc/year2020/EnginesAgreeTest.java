package aoc.year2020;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Input;
import aoc.api.Part;
import aoc.api.Solver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The fast engines against the plain ones, on seeded random inputs. */
class EnginesAgreeTest {
  private final Random random = new Random(17);

  @ParameterizedTest
  @ValueSource(ints = {11, 15, 22, 23, 24})
  void onRandomInputs(int day) {
    List<Solver> engines = Year.engines(day);
    assertThat(engines).hasSize(2);
    int answered = 0;
    for (int trial = 0; trial < 100; trial++) {
      Input input =
          Input.of(text(day))
              .withParameters(
                  Map.of(
                      "turns",
                      "200000",
                      "cups",
                      "" + (9 + trial),
                      "moves",
                      "500",
                      "days",
                      "" + trial % 30));
      for (Part part : Part.values()) {
        String outcome = Year.outcome(engines.get(0), part, input);
        assertThat(Year.outcome(engines.get(1), part, input))
            .as("%s of%n%s", part, input.text())
            .isEqualTo(outcome);
        answered += outcome.startsWith("refused") ? 0 : 1;
      }
    }
    assertThat(answered).isGreaterThan(100);
  }

  private String text(int day) {
    int size = 1 + random.nextInt(14);
    return switch (day) {
      case 11 -> repeat(size, "\n", () -> repeat(12, "", () -> random.nextInt(6) == 0 ? "." : "L"));
      case 15 -> repeat(size, ",", () -> "" + random.nextInt(random.nextBoolean() ? 9 : 300_000));
      case 22 -> {
        List<String> cards = shuffled(2 * size + 2);
        yield "Player 1:\n"
            + String.join("\n", cards.subList(0, size))
            + "\n\nPlayer 2:\n"
            + String.join("\n", cards.subList(size, cards.size()));
      }
      case 23 -> String.join("", shuffled(9));
      default ->
          repeat(
              4 * size,
              "\n",
              () ->
                  repeat(
                      size,
                      "",
                      () -> List.of("e", "w", "ne", "nw", "se", "sw").get(random.nextInt(6))));
    };
  }

  private List<String> shuffled(int count) {
    List<String> numbers =
        new ArrayList<>(IntStream.rangeClosed(1, count).mapToObj(Integer::toString).toList());
    Collections.shuffle(numbers, random);
    return numbers;
  }

  private static String repeat(int times, String separator, Supplier<String> piece) {
    return Stream.generate(piece).limit(times).collect(joining(separator));
  }
}
