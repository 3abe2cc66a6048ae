package aoc.year2024;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Input;
import aoc.api.Part;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Combinations;
import aoc.toolkit.Point;
import aoc.years.Days;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The days that take short cuts, against their plain engines or answers known by construction. */
class EnginesAgreeTest {
  @Test
  void guardsLoopAlike() {
    Days.assertAgree(
        new Day06(),
        new Day06Plain(),
        300,
        random -> {
          CharGrid grid = new CharGrid(1 + random.nextInt(9), 1 + random.nextInt(9), '.');
          grid.points().stream()
              .filter(point -> random.nextInt(4) == 0)
              .forEach(point -> grid.set(point, '#'));
          grid.set(random.nextInt(grid.width()), random.nextInt(grid.height()), '^');
          return Input.of(grid.toString());
        });
  }

  @Test
  void disksCompactAlikeEvenWithEmptyFiles() {
    Days.assertAgree(
        new Day09(),
        new Day09Plain(),
        500,
        random ->
            Input.of(
                random
                    .ints(1 + random.nextInt(30), 0, 10)
                    .mapToObj(String::valueOf)
                    .collect(joining())));
  }

  @Test
  void parallelButtonsGiveTheCheapestMix() {
    // With moves of 4 and 1, A is the better buy: 2 of A and 2 of B. With 2 and 1 it is not.
    String machine = "Button A: X+%1$d, Y+%1$d\nButton B: X+1, Y+1\nPrize: X=10, Y=10";
    assertThat(new Day13().part1(Input.of(machine.formatted(4)))).isEqualTo(8L);
    assertThat(new Day13().part1(Input.of(machine.formatted(2)))).isEqualTo(10L);
  }

  @Test
  void picturesAppearAlike() {
    Days.assertAgree(
        new Day14(),
        new Day14Plain(),
        20,
        random -> {
          int second = random.nextInt(29 * 31);
          StringBuilder text = new StringBuilder();
          for (int robot = 0; robot < 70; robot++) {
            Point velocity = new Point(random.nextInt(99) - 49, random.nextInt(99) - 49);
            Point then =
                robot < 49
                    ? new Point(3 + robot % 7, 20 + robot / 7)
                    : new Point(random.nextInt(29), random.nextInt(31));
            Point start = then.minus(velocity.times(second));
            text.append(
                "p=%d,%d v=%s\n"
                    .formatted(
                        Math.floorMod(start.x(), 29), Math.floorMod(start.y(), 31), velocity));
          }
          return Input.of(text.toString()).withParameters(Map.of("width", "29", "height", "31"));
        });
  }

  @Test
  void codesCostAlike() {
    Days.assertAgree(
        new Day21(),
        new Day21Plain(),
        60,
        random ->
            Input.of(random.ints(8, 0, 1000).mapToObj("%03dA\n"::formatted).collect(joining())));
  }

  @Test
  void buyersPayAlike() {
    Days.assertAgree(
        new Day22(),
        new Day22Plain(),
        40,
        random ->
            Input.of(
                random
                    .ints(1 + random.nextInt(12), 0, 1 << 24)
                    .mapToObj(secret -> secret + "\n")
                    .collect(joining())));
  }

  @Test
  void theLargestCliqueIsTheLargestOfAllSubsets() {
    Random random = new Random(23);
    List<String> names = List.of("aa", "bz", "ca", "ta", "tb", "uu", "zy", "zz");
    for (int i = 0; i < 100; i++) {
      List<List<String>> links =
          Combinations.choose(names, 2).filter(pair -> random.nextInt(3) > 0).toList();
      List<List<String>> largest = List.of();
      for (int size = names.size(); largest.isEmpty(); size--) {
        largest =
            Combinations.choose(names, size)
                .filter(group -> Combinations.choose(group, 2).allMatch(links::contains))
                .toList();
      }
      Input input =
          Input.of(links.stream().map(pair -> String.join("-", pair)).collect(joining("\n")));
      assertThat(Days.outcome(new Day23().asSolver(), Part.TWO, input))
          .startsWith(largest.size() == 1 ? String.join(",", largest.get(0)) : "refused");
    }
  }

  @Test
  void swapsAnywhereInAnAdderAreFound() {
    Random random = new Random(24);
    int bits = 12;
    int repaired = 0;
    for (int i = 0; i < 50; i++) {
      List<String> gates = new ArrayList<>(List.of("x00 XOR y00 -> z00", "x00 AND y00 -> c01"));
      StringBuilder values = new StringBuilder("x00: 0\ny00: 0\n");
      for (int bit = 1; bit < bits; bit++) {
        String number = "%02d".formatted(bit);
        String carry = (bit == bits - 1 ? "z%02d" : "c%02d").formatted(bit + 1);
        values.append("x#: 0\ny#: 0\n".replace("#", number));
        Stream.of(
                "x# XOR y# -> h#",
                "x# AND y# -> b#",
                "h# XOR c# -> z#",
                "c# AND h# -> p#",
                "b# OR p# -> " + carry)
            .forEach(gate -> gates.add(gate.replace("#", number)));
      }
      Collections.shuffle(gates, random);
      List<String> wires =
          gates.stream().limit(8).map(gate -> gate.substring(gate.length() - 3)).toList();
      for (int k = 0; k < 8; k++) {
        gates.set(k, gates.get(k).replace("> " + wires.get(k), "> " + wires.get(k ^ 1)));
      }
      if (!harmless(wires)) {
        assertThat(new Day24().part2(Input.of(values + "\n" + String.join("\n", gates))))
            .isEqualTo(wires.stream().sorted().collect(joining(",")));
        repaired++;
      }
    }
    assertThat(repaired).isGreaterThan(25);
  }

  /** Whether a swap only exchanges the two inputs of one gate. */
  private static boolean harmless(List<String> wires) {
    return IntStream.range(0, 8)
        .anyMatch(k -> wires.get(k).replace('h', 'c').replace('b', 'p').equals(wires.get(k ^ 1)));
  }
}
