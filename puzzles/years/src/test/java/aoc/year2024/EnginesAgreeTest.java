package aoc.year2024;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Input;
import aoc.api.Part;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Combinations;
import aoc.toolkit.Point;
import aoc.years.Days;
import aoc.years.Generators;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The days that take short cuts, against their plain engines or answers known by construction. */
class EnginesAgreeTest {
  /** Generated guards always leave, and meet no dead end, so this makes its own maps. */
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

  /** Generated files are never empty, so this makes its own disks. */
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
        10,
        random -> Generators.input(2024, 14, random.nextInt(), 0.1));
  }

  /** These mazes have open halls and no outer wall, and the only way may lie behind the start. */
  @Test
  void reindeerRaceAlike() {
    Days.assertAgree(
        new Day16(),
        new Day16Plain(),
        500,
        random -> {
          CharGrid grid = new CharGrid(2 + random.nextInt(9), 1 + random.nextInt(9), '.');
          List<Point> tiles = new ArrayList<>(grid.points());
          Collections.shuffle(tiles, random);
          tiles.subList(0, tiles.size() / 4).forEach(tile -> grid.set(tile, '#'));
          grid.set(tiles.get(0), 'S');
          grid.set(tiles.get(1), 'E');
          return Input.of(grid.toString());
        });
  }

  @Test
  void codesCostAlike() {
    Days.assertAgree(
        new Day21(),
        new Day21Plain(),
        60,
        random -> Generators.input(2024, 21, random.nextInt(), 2));
  }

  @Test
  void buyersPayAlike() {
    Days.assertAgree(
        new Day22(),
        new Day22Plain(),
        40,
        random -> Generators.input(2024, 22, random.nextInt(), 0.003));
  }

  /** Generated networks have no tie for the largest clique, so this makes its own. */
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

  /** Generated swaps stay within one bit, so this makes its own adders. */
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
