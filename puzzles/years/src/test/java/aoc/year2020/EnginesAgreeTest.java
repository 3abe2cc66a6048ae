package aoc.year2020;

import static java.util.stream.Collectors.joining;

import aoc.api.Input;
import aoc.years.Days;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The tuned days of 2020 against their plain engines, on generated inputs. */
class EnginesAgreeTest {
  @Test
  void seating() {
    Days.assertAgree(
        new Day11(),
        new Day11Plain(),
        100,
        random -> {
          Supplier<String> row = () -> repeat(12, "", () -> random.nextInt(6) == 0 ? "." : "L");
          return Input.of(repeat(random.nextInt(1, 15), "\n", row));
        });
  }

  @Test
  void recitation() {
    Days.assertAgree(
        new Day15(),
        new Day15Plain(),
        100,
        random -> {
          Supplier<String> starter = () -> "" + random.nextInt(random.nextBoolean() ? 9 : 300_000);
          return Input.of(repeat(random.nextInt(1, 15), ",", starter))
              .withParameters(Map.of("turns", "200000"));
        });
  }

  @Test
  void combat() {
    Days.assertAgree(
        new Day22(),
        new Day22Plain(),
        100,
        random -> {
          int size = random.nextInt(1, 15);
          List<String> cards = shuffled(2 * size + 2, random);
          cards.add(size, "\nPlayer 2:");
          return Input.of("Player 1:\n" + String.join("\n", cards));
        });
  }

  @Test
  void cups() {
    Days.assertAgree(
        new Day23(),
        new Day23Plain(),
        100,
        random ->
            Input.of(String.join("", shuffled(9, random)))
                .withParameters(Map.of("cups", "" + random.nextInt(9, 109), "moves", "500")));
  }

  @Test
  void lobby() {
    List<String> steps = List.of("e", "w", "ne", "nw", "se", "sw");
    Days.assertAgree(
        new Day24(),
        new Day24Plain(),
        100,
        random -> {
          int size = random.nextInt(1, 15);
          Supplier<String> path = () -> repeat(size, "", () -> steps.get(random.nextInt(6)));
          return Input.of(repeat(4 * size, "\n", path))
              .withParameters(Map.of("days", "" + random.nextInt(30)));
        });
  }

  private static List<String> shuffled(int count, Random random) {
    List<String> numbers =
        new ArrayList<>(IntStream.rangeClosed(1, count).mapToObj(Integer::toString).toList());
    Collections.shuffle(numbers, random);
    return numbers;
  }

  private static String repeat(int times, String separator, Supplier<String> piece) {
    return Stream.generate(piece).limit(times).collect(joining(separator));
  }
}
