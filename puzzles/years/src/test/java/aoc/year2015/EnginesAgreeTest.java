package aoc.year2015;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Input;
import aoc.api.Part;
import aoc.years.Days;
import aoc.years.Generators;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The days that take short cuts, against their plain engines or the statement's own rule. */
class EnginesAgreeTest {
  @Test
  void coinsAreTheSameOnAnyNumberOfThreads() {
    Function<Random, Input> keys =
        random ->
            Input.of(word(random, "abcxyz", 1 + random.nextInt(12)))
                .withParameters(Map.of("zeros", "" + (1 + random.nextInt(4))));
    Days.assertAgree(new Day04(), new Day04Plain(), 12, keys);
    Random random = new Random(4);
    for (int threads = 1; threads <= 8; threads++) {
      Input input = keys.apply(random);
      assertThat(Day04.mine(input, threads)).isEqualTo(new Day04Plain().part1(input));
    }
  }

  @Test
  void stringsAreNiceAlike() {
    Days.assertAgree(
        new Day05(),
        new Day05Plain(),
        1000,
        random -> Generators.input(2015, 5, random.nextInt(), 0));
  }

  @Test
  void sequencesGrowAlikeFromAnyDigits() {
    Days.assertAgree(
        new Day10(),
        new Day10Plain(),
        100,
        random ->
            Input.of(
                    word(random, "11122233407", random.nextInt(12))
                        + "2".repeat(1 + random.nextInt(25))
                        + word(random, "123", random.nextInt(4)))
                .withParameters(Map.of("rounds", "" + random.nextInt(22))));
  }

  @Test
  void passwordsFollowAlike() {
    Days.assertAgree(
        new Day11(),
        new Day11Plain(),
        25,
        random -> Generators.input(2015, 11, random.nextInt(), 1));
    for (String odd : List.of("zzzzzzzz", "iaabbccd", "abhzzzzz", "xyzlaabb")) {
      assertThat(new Day11().part1(Input.of(odd))).isEqualTo(new Day11Plain().part1(Input.of(odd)));
    }
  }

  @Test
  void lightsAnimateAlike() {
    Days.assertAgree(
        new Day18(),
        new Day18Plain(),
        200,
        random -> {
          // 62 lights and their rim just fill a word.
          int width = random.nextInt(9) + (random.nextBoolean() ? 1 : 58);
          return Input.of(
                  Stream.generate(() -> word(random, "#..", width))
                      .limit(1 + random.nextInt(9))
                      .collect(joining("\n")))
              .withParameters(Map.of("steps", "" + random.nextInt(8)));
        });
  }

  @Test
  void medicinesTakeTheSameSteps() {
    Days.assertAgree(
        new Day19(),
        new Day19Plain(),
        200,
        random -> {
          StringBuilder text = new StringBuilder();
          for (char from : "eeHHHOOOK".toCharArray()) {
            text.append(from)
                .append(" => ")
                .append(word(random, "HOK", 1 + random.nextInt(3)))
                .append('\n');
          }
          return Input.of(text + "\n" + word(random, "HOK", 1 + random.nextInt(6)));
        });
  }

  @Test
  void housesGetWhatEachElfBrings() {
    int[] forever = new int[60_000];
    int[] fifty = new int[forever.length];
    for (int elf = 1; elf < forever.length; elf++) {
      for (int house = elf; house < forever.length; house += elf) {
        forever[house] += 10 * elf;
        fifty[house] += house <= 50 * elf ? 11 * elf : 0;
      }
    }
    for (int presents = 1; presents < 2_000_000; presents += 1 + presents / 5) {
      assertThat(new Day20().part1(Input.of("" + presents)))
          .isEqualTo(firstWith(presents, forever));
      assertThat(new Day20().part2(Input.of("" + presents))).isEqualTo(firstWith(presents, fifty));
    }
  }

  @Test
  void bossesCostAlike() {
    Days.assertAgree(
        new Day22(),
        new Day22Plain(),
        40,
        random ->
            Input.of(
                "Hit Points: %d\nDamage: %d"
                    .formatted(1 + random.nextInt(60), 6 + random.nextInt(10))));
  }

  @Test
  void aLongFightIsWithinThePlainEnginesBudget() {
    Days.assertAgree(
        new Day22(), new Day22Plain(), 1, random -> Input.of("Hit Points: 71\nDamage: 9"));
  }

  @Test
  void sleighsBalanceAsWhenEveryLoadingIsTried() {
    Random random = new Random(24);
    for (int i = 0; i < 300; i++) {
      int groups = 3 + i % 2;
      int[] weights = random.ints(5 + random.nextInt(4), 1, 10).toArray();
      weights[0] += groups - Arrays.stream(weights).sum() % groups;
      Input input =
          Input.of(Arrays.stream(weights).mapToObj(weight -> weight + "\n").collect(joining()));
      assertThat(Days.outcome(new Day24().asSolver(), Part.of(groups - 2), input))
          .as(input.text())
          .isEqualTo(bestLoading(weights, groups));
    }
  }

  @Test
  void bandsOfLightsMatchSingleLights() {
    Days.assertAgree(
        new Day06(),
        new Day06Plain(),
        15,
        random -> Generators.input(2015, 6, random.nextInt(), 0.05));
  }

  @Test
  void factorsFindTheHouseThatTheSieveFinds() {
    Days.assertAgree(
        new Day20(),
        new Day20Plain(),
        300,
        random -> Input.of("" + (1 + random.nextInt(1 << random.nextInt(21)))));
  }

  private static String bestLoading(int[] weights, int groups) {
    long sizeUnit = 1_000_000_000;
    long best = Long.MAX_VALUE;
    for (int loading = (int) Math.pow(groups, weights.length) - 1; loading >= 0; loading--) {
      int[] loads = new int[groups];
      long size = 0;
      long product = 1;
      for (int i = 0, rest = loading; i < weights.length; i++, rest /= groups) {
        loads[rest % groups] += weights[i];
        size += rest % groups == 0 ? 1 : 0;
        product *= rest % groups == 0 ? weights[i] : 1;
      }
      if (Arrays.equals(loads, 1, groups, loads, 0, groups - 1)) {
        best = Math.min(best, size * sizeUnit + product);
      }
    }
    return best == Long.MAX_VALUE
        ? "refused: " + Day24.unbalanced().getMessage()
        : "" + best % sizeUnit;
  }

  private static int firstWith(int presents, int[] houses) {
    return IntStream.range(1, houses.length)
        .filter(house -> houses[house] >= presents)
        .findFirst()
        .orElseThrow();
  }

  private static String word(Random random, String letters, int length) {
    return random
        .ints(length, 0, letters.length())
        .mapToObj(i -> letters.substring(i, i + 1))
        .collect(joining());
  }
}
