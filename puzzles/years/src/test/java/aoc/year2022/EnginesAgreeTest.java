package aoc.year2022;

import static java.util.stream.Collectors.joining;

import aoc.api.Input;
import aoc.years.Days;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The days of 2022 that prune or are tuned, against their literal engines on generated inputs. */
class EnginesAgreeTest {
  @Test
  void valves() {
    Days.assertAgree(
        new Day16(),
        new Day16Plain(),
        60,
        random -> {
          int valves = random.nextInt(2, 22);
          IntFunction<String> name = valve -> "A" + (char) ('A' + Math.floorMod(valve, valves));
          return Input.of(
              IntStream.range(0, valves)
                  .mapToObj(
                      valve ->
                          "Valve %s has flow rate=%d; tunnels lead to valves %s, %s"
                              .formatted(
                                  name.apply(valve),
                                  random.nextInt(3) == 0 ? random.nextInt(25) : 0,
                                  name.apply(valve + 1),
                                  name.apply(
                                      random.nextInt(5) == 0 ? random.nextInt(valves) : valve - 1)))
                  .collect(joining("\n")));
        });
  }

  @Test
  void blueprints() {
    Days.assertAgree(
        new Day19(),
        new Day19Plain(),
        40,
        random ->
            Input.of(
                    ("Blueprint 1: Each ore robot costs %d ore. Each clay robot costs %d ore."
                            + " Each obsidian robot costs %d ore and %d clay. Each geode robot costs %d ore and %d obsidian.")
                        .formatted(random.ints(6, 1, 5).boxed().toArray()))
                .withParameters(Map.of("minutes", "" + random.nextInt(12, 19))));
  }

  @Test
  void mixing() {
    Days.assertAgree(
        new Day20(),
        new Day20Plain(),
        40,
        random -> {
          int[] numbers =
              random
                  .ints(random.nextInt(1, random.nextBoolean() ? 6 : 400), -900, 900)
                  .map(number -> number == 0 ? 1 : number)
                  .toArray();
          numbers[random.nextInt(numbers.length)] = 0;
          return Input.of(
              Arrays.stream(numbers).mapToObj(Integer::toString).collect(joining("\n")));
        });
  }

  @Test
  void elves() {
    Days.assertAgree(
        new Day23(),
        new Day23Plain(),
        20,
        random -> {
          int width = random.nextInt(1, 80);
          return Input.of(
              Stream.generate(() -> text(random, ".##", width))
                  .limit(random.nextInt(1, 3 + 250 / width))
                  .collect(joining("\n")));
        });
  }

  @Test
  void blizzards() {
    Days.assertAgree(
        new Day24(),
        new Day24Plain(),
        300,
        random -> {
          int width = random.nextInt(1, 9);
          Supplier<String> wall =
              () ->
                  new StringBuilder("#".repeat(width + 1)).insert(random.nextInt(1, width + 1), '.')
                      + "\n";
          return Input.of(
              wall.get()
                  + Stream.generate(() -> "#" + text(random, "...<>^v", width) + "#\n")
                      .limit(random.nextInt(1, 7))
                      .collect(joining())
                  + wall.get());
        });
  }

  static String text(Random random, String alphabet, int length) {
    return random
        .ints(length, 0, alphabet.length())
        .mapToObj(i -> alphabet.substring(i, i + 1))
        .collect(joining());
  }
}
