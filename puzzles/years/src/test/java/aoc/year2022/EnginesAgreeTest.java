package aoc.year2022;

import static java.util.stream.Collectors.joining;

import aoc.api.Input;
import aoc.years.Days;
import aoc.years.Generators;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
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
        random -> Generators.input(2022, 16, random.nextInt(), 0.1));
  }

  /**
   * These robots are cheaper than real ones, so they open geodes within the plain engine's time.
   */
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
        random ->
            Generators.input(
                2022, 20, random.nextInt(), random.nextBoolean() ? 0 : random.nextDouble(0.08)));
  }

  /** Generated groves are square. These are thin, so that rows can be longer than a long. */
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
        100,
        random -> Generators.input(2022, 24, random.nextInt(), random.nextDouble(0.02)));
  }

  /** Unlike generated valleys, these have their gates anywhere, and may have no way through. */
  @Test
  void oddValleys() {
    Days.assertAgree(
        new Day24(),
        new Day24Plain(),
        200,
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
