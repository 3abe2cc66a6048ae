package aoc.year2018;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Input;
import aoc.api.Part;
import aoc.years.Days;
import aoc.years.Generators;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The short cuts of 2018 give what the literal rules give. */
class EnginesAgreeTest {
  /** Unlike valid inputs, these may have no drift, or never repeat. */
  @Test
  void theFirstRepeatedFrequencyIsTheOneThatAWalkFinds() {
    Random random = new Random(1);
    for (int i = 0; i < 300; i++) {
      int[] changes = random.ints(1 + random.nextInt(8), -20, 21).toArray();
      Set<Integer> seen = new HashSet<>();
      int frequency = 0;
      for (int step = 0; step < 2000 && seen.add(frequency); step++) {
        frequency += changes[step % changes.length];
      }
      assertThat(
              Days.outcome(
                  new Day01().asSolver(),
                  Part.TWO,
                  Input.of(lines(changes.length, at -> "" + changes[at]))))
          .isEqualTo(
              seen.size() < 2000 ? "" + frequency : "refused: no frequency is ever reached twice");
    }
  }

  @Test
  void roundsOfMarblesMatchSingleTurns() {
    Days.assertAgree(
        new Day09(),
        new Day09Plain(),
        100,
        random -> Generators.input(2018, 9, random.nextInt(), random.nextDouble() / 250));
  }

  @Test
  void plantsThatRepeatEverySecondGenerationAreSkippedRightly() {
    // One plant becomes the pair at 0 and 1, and that becomes one plant in pot 1.
    Input input = Input.of("initial state: #\n\n..#.. => #\n.#... => #\n.##.. => #\n");
    assertThat(new Day12().part1(input)).isEqualTo(10L);
    assertThat(new Day12().part2(input)).isEqualTo(25_000_000_000L);
  }

  @Test
  void oneSearchFindsTheStepThatTwoFind() {
    Days.assertAgree(
        new Day15(),
        new Day15Plain(),
        40,
        random -> Generators.input(2018, 15, random.nextInt(), 0.1));
  }

  @Test
  void recognisedLoopsLeaveTheRegistersAsInterpretedOnesDo() {
    String divisors =
        "seti 1 0 1\nseti 1 0 3\nmulr 3 1 4\neqrr 2 4 4\naddr 5 4 5\naddi 5 1 5\naddr 0 1 0\naddi 3 1 3\ngtrr 3 2 4\naddr 4 5 5\nseti 2 0 5\naddi 1 1 1\ngtrr 1 2 4\naddr 4 5 5\nseti 1 0 5\n";
    String quotient =
        "seti 0 0 1\naddi 1 1 4\nmuli 4 7 4\ngtrr 4 2 4\naddr 4 5 5\naddi 5 1 5\nseti 9 0 5\naddi 1 1 1\nseti 1 0 5\n";
    for (String loop : List.of(divisors, quotient)) {
      for (int number = -2; number < 50; number++) {
        String program = "#ip 5\nseti " + number + " 0 2\n" + loop;
        // The same jump, in a form that is not recognised.
        String disguised = program.replace("addi 5 1 5", "seti 7 0 5");
        assertThat(registersAfter(program)).isEqualTo(registersAfter(disguised));
      }
    }
    // Far too slow to interpret: the divisors of the prime 1,000,003.
    assertThat(registersAfter("#ip 5\nseti 1000003 0 2\n" + divisors)[0]).isEqualTo(1_000_004);
    assertThat(registersAfter("#ip 5\nseti 7000000000 0 2\n" + quotient)[1])
        .isEqualTo(1_000_000_000);
  }

  @Test
  void routesThatFormALoopAreMeasuredTheShortWayRound() {
    assertThat(Days.outcome(new Day20().asSolver(), Part.ONE, Input.of("^NNEESSWW$")))
        .isEqualTo("4");
  }

  /** Unlike valid inputs, these may have the target at the mouth, or on an edge. */
  @Test
  void aSearchWithinAMarginFindsTheFastestRescue() {
    Days.assertAgree(
        new Day22(),
        new Day22Plain(),
        40,
        random ->
            Input.of(
                "depth: %d\ntarget: %d,%d"
                    .formatted(3 * random.nextInt(6000), random.nextInt(12), random.nextInt(40))));
  }

  /** Unlike valid inputs, these may have several strongest nanobots, and radii of 0. */
  @Test
  void cuttingSpaceFindsTheBestPoint() {
    Days.assertAgree(
        new Day23(),
        new Day23Plain(),
        400,
        random ->
            Input.of(
                lines(
                    1 + random.nextInt(12),
                    i ->
                        "pos=<%d,%d,%d>, r=%d"
                            .formatted(
                                random.nextInt(11) - 3,
                                random.nextInt(9) - 4,
                                random.nextInt(9) - 6,
                                random.nextInt(6)))));
  }

  /** Unlike valid inputs, these may end in a stalemate, or be won with no boost. */
  @Test
  void rankedTargetsAreThoseThatTheRulesChoose() {
    Days.assertAgree(
        new Day24(),
        new Day24Plain(),
        100,
        random ->
            Input.of("Immune System:\n" + army(random, 0) + "\n\nInfection:\n" + army(random, 1)));
  }

  /** On so small a grid there are many ties, and coordinates that coincide. */
  @Test
  void areasMeasuredByRowsMatchSingleLocations() {
    Days.assertAgree(
        new Day06(),
        new Day06Plain(),
        500,
        random -> {
          int side = 4 + random.nextInt(20);
          return Input.of(
                  lines(
                      1 + random.nextInt(20),
                      at -> (random.nextInt(side) - 5) + ", " + (random.nextInt(side) - 5)))
              .withParameters(Map.of("limit", "" + random.nextInt(150)));
        });
  }

  @Test
  void skippedRowsHoldNoStrongerSquare() {
    Days.assertAgree(
        new Day11(),
        new Day11Plain(),
        200,
        random ->
            Input.of("" + random.nextInt(10_000))
                .withParameters(Map.of("size", "" + (3 + random.nextInt(60)))));
  }

  /** The wide areas are about as wide as a word. */
  @Test
  void setsOfAcresChangeAsSingleAcresDo() {
    Days.assertAgree(
        new Day18(),
        new Day18Plain(),
        60,
        random -> {
          int width = random.nextInt(9) + (random.nextBoolean() ? 1 : 58);
          IntFunction<String> row =
              y ->
                  random
                      .ints(width, 0, 3)
                      .mapToObj(kind -> ".|#".substring(kind, kind + 1))
                      .collect(joining());
          return Input.of(lines(1 + random.nextInt(9), row));
        });
  }

  @Test
  void aRecognisedHashLeavesTheRegistersAsAnInterpretedOneDoes() {
    Random random = new Random(21);
    for (int i = 0; i < 100; i++) {
      int number = random.nextInt(1 << random.nextInt(19)) - 2;
      String program = "#ip 5\nseti " + number + " 0 2\nseti 9 0 4\n" + hash(random, 2);
      Device interpreter = new Device(Input.of(program), List.of());
      while (interpreter.isRunning()) {
        interpreter.step();
      }
      assertThat(registersAfter(program)).as(program).isEqualTo(interpreter.registers);
    }
  }

  @Test
  void theHashIsDoneInOneStep() {
    Device device = new Device(Input.of("#ip 5\n" + hash(new Random(1), 0)));
    device.step();
    assertThat(device.isRunning()).isFalse();
  }

  @Test
  void hashingProgramsHaltOnTheSameValues() {
    Days.assertAgree(
        new Day21(),
        new Day21Plain(),
        30,
        random ->
            Input.of(
                "#ip 5\nbori 3 4096 2\nseti %d 0 3\n%seqrr 3 0 1\naddr 1 5 5\nseti -1 0 5\n"
                    .formatted(random.nextInt(1000), hash(random, 2))));
  }

  /** The loop that mixes register 2 into register 3, to stand at an address. */
  private static String hash(Random random, int start) {
    int mask = (1 << (4 + random.nextInt(12))) - 1;
    return """
        bani 2 255 1
        addr 1 3 3
        bani 3 %d 3
        muli 3 %d 3
        bani 3 %d 3
        gtir 256 2 1
        addr 1 5 5
        addi 5 1 5
        seti %d 0 5
        seti 0 0 1
        addi 1 1 4
        muli 4 256 4
        gtrr 4 2 4
        addr 5 4 5
        addi 5 1 5
        seti %d 0 5
        addi 1 1 1
        seti %d 0 5
        setr 1 0 2
        seti %d 0 5
        """
        .formatted(mask, random.nextInt(9999), mask, start + 19, start + 17, start + 9, start - 1);
  }

  private static String army(Random random, int side) {
    List<String> traits =
        List.of(
            "",
            "",
            "(weak to fire) ",
            "(weak to cold) ",
            "(immune to fire; weak to cold) ",
            "(weak to fire, cold) ");
    return lines(
        2 + random.nextInt(3),
        i ->
            "%d units each with %d hit points %swith an attack that does %d %s damage at initiative %d"
                .formatted(
                    1 + random.nextInt(12),
                    1 + random.nextInt(30),
                    traits.get(random.nextInt(traits.size())),
                    random.nextInt(6),
                    random.nextBoolean() ? "fire" : "cold",
                    10 * random.nextInt(9) + 2 * i + side));
  }

  private static long[] registersAfter(String program) {
    Device device = new Device(Input.of(program));
    while (device.isRunning()) {
      device.step();
    }
    return device.registers;
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(joining("\n"));
  }
}
