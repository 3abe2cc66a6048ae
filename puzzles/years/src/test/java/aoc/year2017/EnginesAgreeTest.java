package aoc.year2017;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Input;
import aoc.years.Days;
import aoc.years.Generators;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The short cuts of 2017 give what the literal rules give. */
class EnginesAgreeTest {
  @Test
  void settledJumpsAreCrossedInBlocks() {
    Days.assertAgree(
        new Day05(),
        new Day05Plain(),
        60,
        random -> Generators.input(2017, 5, random.nextInt(), random.nextDouble(0.12)));
  }

  @Test
  void theSieveFindsTheFirstSafeDelay() {
    for (int seed = 1; seed <= 100; seed++) {
      Input input = Generators.input(2017, 13, seed, seed / 10_000.0);
      List<int[]> scanners =
          input.lines().stream().map(line -> line.ints("{}: {}", 0, 1000)).toList();
      int delay =
          IntStream.range(0, 1_000_000)
              .filter(
                  wait ->
                      scanners.stream()
                          .allMatch(scanner -> (wait + scanner[0]) % (2 * scanner[1] - 2) != 0))
              .findFirst()
              .orElseThrow();
      assertThat(new Day13().part2(input)).isEqualTo((long) delay);
    }
  }

  /** Generated starts are small, so this makes its own, up to the modulus. */
  @Test
  void lanesMatchSingleGenerators() {
    Days.assertAgree(
        new Day15(),
        new Day15Plain(),
        6,
        random ->
            generators(
                random.nextInt(Duelist.MODULUS),
                random.nextInt(Duelist.MODULUS),
                random.nextInt(1_200_000)));
  }

  @Test
  void generatorsStuckAtZeroAlwaysMatch() {
    assertThat(new Day15().part1(generators(0, 0, 1_100_003))).isEqualTo(1_100_003);
    assertThat(new Day15().part2(generators(0, 0, 1_100_003))).isEqualTo(1_100_003);
  }

  @Test
  void theNarrowProductIsExact() {
    IntStream edges =
        IntStream.range(0, 70_000).flatMap(i -> IntStream.of(i, Duelist.MODULUS - 1 - i));
    IntStream.concat(edges, new Random(15).ints(200_000, 0, Duelist.MODULUS))
        .forEach(
            value -> {
              for (int factor : new int[] {Day15.FACTOR_A, Day15.FACTOR_B}) {
                assertThat(Duelist.times(value, factor))
                    .isEqualTo((int) ((long) value * factor % Duelist.MODULUS));
              }
            });
  }

  @Test
  void theJudgeCountsTheSameOnAnyNumberOfThreads() throws Exception {
    Input input = generators(77, 4321, 2_500_000);
    List<Object> expected = List.of(new Day15Plain().part1(input), new Day15Plain().part2(input));
    for (int threads : new int[] {1, 2, 7}) {
      // A parallel stream runs in the pool of the task that starts it.
      ForkJoinPool pool = new ForkJoinPool(threads);
      try {
        assertThat(
                pool.submit(() -> List.of(new Day15().part1(input), new Day15().part2(input)))
                    .get())
            .isEqualTo(expected);
      } finally {
        pool.shutdown();
      }
    }
  }

  @Test
  void theSpinlockSkipsNoInsertionAfterZero() {
    for (int steps = 0; steps < 60; steps++) {
      int afterZero = 0;
      for (int value = 1, position = 0; value <= 5000; value++) {
        position = (position + steps) % value + 1;
        afterZero = position == 1 ? value : afterZero;
      }
      assertThat(
              new Day17().part2(Input.of("" + steps).withParameters(Map.of("insertions", "5000"))))
          .isEqualTo(afterZero);
    }
  }

  @Test
  void swarms() {
    Days.assertAgree(
        new Day20(),
        new Day20Plain(),
        40,
        random -> Generators.input(2017, 20, random.nextInt(), 0.03));
  }

  /** Generated particles never start in one place, tie, or keep to a line, as these do. */
  @Test
  void particlesMeetWhereTheyAreSimulatedTo() {
    Days.assertAgree(
        new Day20(),
        new Day20Plain(),
        300,
        random -> {
          int reach = 1 + random.nextInt(3);
          return lines(
              1 + random.nextInt(40),
              i ->
                  "p=<%d,%d,%d>, v=<%d,%d,%d>, a=<%d,%d,%d>"
                      .formatted(
                          IntStream.range(0, 9)
                              .mapToObj(
                                  n ->
                                      n % 3 < reach ? random.nextInt(7 - n / 3 * 2) - 3 + n / 3 : 0)
                              .toArray()));
        });
  }

  @Test
  void theRecognisedDivisorSearchActsLikeTheInterpretedOne() {
    String loops =
        "set f 9\nset c 2\nset d 2\nset e c\nmul e d\nsub e b\njnz e 2\nset f 0\nsub d -1\nset e d\nsub e b\njnz e -8\nsub c -1\nset e c\nsub e b\njnz e -13\nsub h f\nmul h 100\nsub h c\nmul h 100\nsub h d\nsub h e\n";
    for (int b = 3; b < 40; b++) {
      Input recognised = Input.of("set b " + b + "\n" + loops);
      Input disguised = Input.of(recognised.text().replace("set f 0", "set f 00"));
      assertThat(new Day23().part1(recognised)).isEqualTo(new Day23().part1(disguised));
      assertThat(new Day23().part2(recognised)).isEqualTo(new Day23().part2(disguised));
    }
  }

  /** Generated machines all sweep to and fro. These may also run off, or be stuck. */
  @Test
  void rememberedVisitsMatchSingleSteps() {
    Days.assertAgree(new Day25(), new Day25Plain(), 200, random -> machine(random, 4));
  }

  @Test
  void aMachineWithTooManyBlocksToRememberRunsAlike() {
    Days.assertAgree(new Day25(), new Day25Plain(), 4, random -> machine(random, 3000));
  }

  private static Input machine(Random random, int states) {
    StringBuilder text =
        new StringBuilder(
            "Begin in state 0.\nPerform a diagnostic checksum after "
                + random.nextInt(20_000)
                + " steps.\n");
    for (int rule = 0; rule < 2 * states; rule++) {
      text.append(rule % 2 == 0 ? "\nIn state " + rule / 2 + ":\n" : "")
          .append(
              "If the current value is %d:\n- Write the value %d.\n- Move one slot to the %s.\n- Continue with state %d.\n"
                  .formatted(
                      rule % 2,
                      random.nextInt(2),
                      random.nextBoolean() ? "left" : "right",
                      random.nextInt(states)));
    }
    return Input.of(text.toString());
  }

  private static Input generators(int a, int b, int pairs) {
    return Input.of("Generator A starts with " + a + "\nGenerator B starts with " + b)
        .withParameters(Map.of("pairs", "" + pairs));
  }

  private static Input lines(int count, IntFunction<String> line) {
    return Input.of(IntStream.range(0, count).mapToObj(line).collect(joining("\n")));
  }
}
