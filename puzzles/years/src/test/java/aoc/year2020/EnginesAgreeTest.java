package aoc.year2020;

import static java.util.stream.Collectors.joining;

import aoc.api.Input;
import aoc.years.Days;
import aoc.years.Generators;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The tuned days of 2020 against their plain engines, on generated inputs. */
class EnginesAgreeTest {
  /** Generated rooms always settle, so this makes its own, some of which never do. */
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

  /** Generated starters are small and all different, so this makes its own. */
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
        random -> Generators.input(2020, 22, random.nextInt(), random.nextDouble(0.6)));
  }

  @Test
  void cups() {
    Days.assertAgree(
        new Day23(),
        new Day23Plain(),
        100,
        random -> Generators.input(2020, 23, random.nextInt(), random.nextDouble(0.0001)));
  }

  @Test
  void lobby() {
    Days.assertAgree(
        new Day24(),
        new Day24Plain(),
        100,
        random ->
            Generators.input(2020, 24, random.nextInt(), 0.1)
                .withParameters(Map.of("days", "" + random.nextInt(30))));
  }

  private static String repeat(int times, String separator, Supplier<String> piece) {
    return Stream.generate(piece).limit(times).collect(joining(separator));
  }
}
