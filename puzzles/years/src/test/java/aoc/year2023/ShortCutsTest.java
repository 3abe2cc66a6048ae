package aoc.year2023;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.api.Input;
import aoc.api.Part;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.toolkit.Point3;
import aoc.years.Days;
import aoc.years.Generators;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * The days of 2023 that no literal engine could answer at full size, on inputs small enough to
 * check.
 */
class ShortCutsTest {
  private final Random random = new Random(2023);

  @Test
  void ghostsMeetWhenWalkingSaysSoThoughTheirLoopsDoNotLineUp() {
    List<String> names = List.of("AAA", "BBA", "CCA", "DDD", "EEE", "FFF", "XXZ", "YYZ", "ZZZ");
    int met = 0;
    for (int i = 0; i < 400; i++) {
      int[] turns = random.ints(random.nextInt(1, 4), 0, 2).toArray();
      int[] next = random.ints(2L * names.size(), 0, names.size()).toArray();
      String text =
          Arrays.stream(turns).mapToObj(turn -> turn == 0 ? "L" : "R").collect(joining())
              + "\n\n"
              + IntStream.range(0, names.size())
                  .mapToObj(
                      node ->
                          "%s = (%s, %s)\n"
                              .formatted(
                                  names.get(node),
                                  names.get(next[2 * node]),
                                  names.get(next[2 * node + 1])))
                  .collect(joining());
      int[] ghosts = {0, 1, 2};
      int states = 9 * 9 * 9 * turns.length;
      int step = 0;
      for (;
          step <= states && Arrays.stream(ghosts).anyMatch(node -> !names.get(node).endsWith("Z"));
          step++) {
        int turn = turns[step % turns.length];
        Arrays.setAll(ghosts, ghost -> next[2 * ghosts[ghost] + turn]);
      }
      met += step <= states ? 1 : 0;
      assertOutcome(new Day08(), Part.TWO, text, step <= states ? step : -1);
    }
    assertThat(met).isGreaterThan(100);
  }

  @Test
  void countersMeetWhenPressingSaysSo() {
    for (int seed = 0; seed < 30; seed++) {
      Input input = Generators.input(2023, 20, seed, 0.25);
      Circuit circuit = new Circuit(input);
      assertThat(Day20.whenCountersMeet(circuit))
          .as(input.text())
          .isPresent()
          .isEqualTo(circuit.pressesUntilLow(circuit.named("rx"), 1_000_000));
    }
  }

  @Test
  void countersMayShareFactorsAndMiswiredOnesAreNotMisread() {
    int recognised = 0;
    for (int i = 0; i < 600; i++) {
      Map<String, List<String>> wiring = counters();
      if (i % 3 > 0) {
        List<String> modules = List.copyOf(wiring.keySet());
        List<String> outputs = List.copyOf(wiring.values()).get(random.nextInt(modules.size()));
        String other = modules.get(random.nextInt(1, modules.size())).substring(1);
        if (outputs.size() > 1 && random.nextBoolean()) {
          outputs.remove(0);
        } else if (!outputs.contains(other)) {
          outputs.add(other);
        }
      }
      Input input =
          Input.of(
              wiring.entrySet().stream()
                  .map(module -> module.getKey() + " -> " + String.join(", ", module.getValue()))
                  .collect(joining("\n")));
      Circuit circuit = new Circuit(input);
      OptionalLong read = Day20.whenCountersMeet(circuit);
      if (i % 3 == 0 || read.isPresent()) {
        recognised++;
        assertThat(read)
            .as(input.text())
            .isPresent()
            .isEqualTo(circuit.pressesUntilLow(circuit.named("rx"), 1_000_000));
      }
    }
    assertThat(recognised).isBetween(200, 400);
  }

  @Test
  void junctionsGiveTheHikesOfWalkingTileByTile() {
    for (int i = 0; i < 400; i++) {
      CharGrid icy = EnginesAgreeTest.forest(random, 6);
      CharGrid dry = CharGrid.of(Input.of(icy.toString().replaceAll("[<>^v]", ".")));
      Point start = new Point(icy.row(0).indexOf('.'), 0);
      assertOutcome(new Day23(), Part.ONE, icy.toString(), longestHike(icy, start));
      assertOutcome(new Day23(), Part.TWO, icy.toString(), longestHike(dry, start));
    }
  }

  @Test
  void recoversAThrowBeyondThePrecisionOfDoubles() {
    for (int i = 0; i < 50; i++) {
      Point3 rock = vector(400_000_000_000_000L);
      Point3 velocity = vector(300);
      String text =
          Stream.generate(() -> vector(300))
              .limit(5)
              .map(
                  drift ->
                      rock.plus(velocity.minus(drift).times(random.nextLong(1, 1_000_000_000_000L)))
                          + " @ "
                          + drift)
              .collect(joining("\n"));
      assertThat(new Day24().part2(Input.of(text)))
          .hasToString("" + (rock.x() + rock.y() + rock.z()));
      assertOutcome(new Day24(), Part.TWO, text + "\n1, 2, 3 @ 4, 5, 6", -1);
    }
  }

  @Test
  void tellsACrossingOnTheEdgeFromOneAHairOutside() {
    // The first path is at x = 4e14 when y = 3e14, and gains 1 in x for 997 in y.
    String steep = "399999999999999, 299999999999003, 0 @ 1, 997, 0\n";
    assertOutcome(new Day24(), Part.ONE, steep + "0, 300000000000000, 0 @ 991, 0, 0", 1);
    assertOutcome(new Day24(), Part.ONE, steep + "0, 300000000000001, 0 @ 991, 0, 0", 0);
  }

  @Test
  void cutsWhereTryingEveryDivisionFindsJustOne() {
    int cut = 0;
    for (int i = 0; i < 300; i++) {
      int size = random.nextInt(10, 13);
      List<Point> wires = new ArrayList<>();
      for (int a = 0; a < size; a++) {
        for (int b = 0; b < a; b++) {
          if (b == a - 2 || random.nextInt(100) < (a % 2 == b % 2 ? 93 : 10)) {
            wires.add(new Point(a, b));
          }
        }
      }
      Collections.shuffle(wires, random);
      IntToLongFunction wiresCut =
          side ->
              wires.stream()
                  .filter(wire -> (((side >> wire.x()) ^ (side >> wire.y())) & 1) == 1)
                  .count();
      int[] sides =
          IntStream.range(1, 1 << (size - 1))
              .filter(side -> wiresCut.applyAsLong(side) <= 3)
              .toArray();
      boolean unique = sides.length == 1 && wiresCut.applyAsLong(sides[0]) == 3;
      cut += unique ? 1 : 0;
      assertOutcome(
          new Day25(),
          Part.ONE,
          wires.stream()
              .map(wire -> (char) ('a' + wire.x()) + ": " + (char) ('a' + wire.y()))
              .collect(joining("\n")),
          unique ? Integer.bitCount(sides[0]) * (size - Integer.bitCount(sides[0])) : -1);
    }
    assertThat(cut).isGreaterThan(30);
  }

  /** A negative answer stands for a refusal. */
  private static void assertOutcome(Day day, Part part, String text, int answer) {
    assertThat(Days.outcome(day.asSolver(), part, Input.of(text)))
        .as("%s of%n%s", part, text)
        .matches(answer < 0 ? "refused: .*" : "" + answer);
  }

  private static int longestHike(CharGrid map, Point at) {
    char tile = map.get(at);
    if (tile == '#' || tile == CharGrid.OUTSIDE) {
      return Integer.MIN_VALUE;
    }
    if (at.y() == map.height() - 1) {
      return 0;
    }
    map.set(at, '#');
    int longest =
        (tile == '.' ? Direction.ALL : List.of(Direction.of(tile)))
            .stream().mapToInt(way -> 1 + longestHike(map, at.step(way))).max().orElseThrow();
    map.set(at, tile);
    return longest;
  }

  private Map<String, List<String>> counters() {
    Map<String, List<String>> wiring = new LinkedHashMap<>();
    BiConsumer<String, String> connect =
        (from, to) -> {
          List<String> outputs = wiring.computeIfAbsent(from, unused -> new ArrayList<>());
          outputs.add(random.nextInt(outputs.size() + 1), to);
        };
    for (String counter : List.of("a", "b", "c").subList(0, random.nextInt(1, 4))) {
      int period = 2 * random.nextInt(12) + 1;
      connect.accept("broadcaster", counter + "a");
      for (int bit = 0; period >> bit > 0; bit++) {
        String name = counter + (char) ('a' + bit);
        boolean one = ((period >> bit) & 1) == 1;
        if (one) {
          connect.accept("%" + name, counter + "hub");
        }
        if (bit == 0 || !one) {
          connect.accept("&" + counter + "hub", name);
        }
        if (period >> bit > 1) {
          connect.accept("%" + name, counter + (char) ('b' + bit));
        }
      }
      connect.accept("&" + counter + "hub", counter + "not");
      connect.accept("&" + counter + "not", "all");
    }
    connect.accept("&all", "rx");
    return wiring;
  }

  private Point3 vector(long largest) {
    return new Point3(
        random.nextLong(-largest, largest),
        random.nextLong(-largest, largest),
        random.nextLong(-largest, largest));
  }

  @Test
  void eachStepCounterDeclinesALongWalkForItsOwnReason() {
    Input rockInLine = Input.of("...\n#S.\n...");

    assertThatThrownBy(() -> new Day21().asSolver().part2(rockInLine))
        .hasMessageStartingWith("more than 5000 steps need a square map");
    assertThatThrownBy(() -> new Day21Plain().asSolver().part2(rockInLine))
        .hasMessage("it walks at most 5000 steps");
  }
}
