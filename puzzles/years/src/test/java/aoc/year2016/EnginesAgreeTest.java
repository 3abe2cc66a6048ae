package aoc.year2016;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Input;
import aoc.years.Days;
import aoc.years.Generators;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The days that take short cuts, against their plain engines or the statement's own rule. */
class EnginesAgreeTest {
  @Test
  void passwordsAreTheSameOnAnyNumberOfThreads() {
    for (int threads = 1; threads <= 6; threads++) {
      Input input = Input.of("door".repeat(threads)).withParameters(Map.of("zeros", "3"));
      assertThat(Day05.passwords(input, threads))
          .isEqualTo(
              new Day05.Passwords(
                  "" + new Day05Plain().part1(input), "" + new Day05Plain().part2(input)));
    }
  }

  @Test
  void keysAreTheSameOnAnyNumberOfThreads() {
    Random random = new Random(14);
    for (int i = 0; i < 16; i++) {
      Input input =
          Input.of(Long.toString(random.nextLong() >>> (1 + i), 36))
              .withParameters(Map.of("stretch", "" + i % 3));
      assertThat(Day14.lastKey(input, 1 + i % 8))
          .as(input.text())
          .isEqualTo(new Day14Plain().part1(input));
    }
  }

  @Test
  void elevatorsTakeTheSameSteps() {
    Days.assertAgree(
        new Day11(),
        new Day11Plain(),
        40,
        random -> Generators.input(2016, 11, random.nextInt(), random.nextDouble(0.3)));
  }

  @Test
  void checksumsAreThoseOfTheDataWrittenOut() {
    Random random = new Random(16);
    for (int i = 0; i < 200; i++) {
      String seed = Generators.input(2016, 16, i, random.nextDouble(0.5)).text().strip();
      int disk = (1 + random.nextInt(20)) << (1 + random.nextInt(5));
      String data = seed;
      while (data.length() < disk) {
        data +=
            "0"
                + new StringBuilder(data)
                    .reverse()
                    .toString()
                    .replace('0', 'x')
                    .replace('1', '0')
                    .replace('x', '1');
      }
      for (data = data.substring(0, disk); data.length() % 2 == 0; ) {
        data =
            Pattern.compile("(.)(.)")
                .matcher(data)
                .replaceAll(pair -> pair.group(1).equals(pair.group(2)) ? "1" : "0");
      }
      assertThat(new Day16().part1(Input.of(seed).withParameters(Map.of("disk", "" + disk))))
          .hasToString(data);
    }
  }

  @Test
  void trapsCrossFromWordToWord() {
    for (int width : new int[] {1, 63, 64, 65, 128, 150}) {
      String first = Generators.input(2016, 18, width, width / 100.0).text().strip();
      assertThat(first).hasSize(width);
      long safe =
          Stream.iterate(
                  first,
                  row ->
                      IntStream.range(0, width)
                          .mapToObj(x -> ("." + row + ".").substring(x, x + 3))
                          .map(
                              above ->
                                  Set.of("^^.", ".^^", "^..", "..^").contains(above) ? "^" : ".")
                          .collect(joining()))
              .limit(40)
              .flatMapToInt(String::chars)
              .filter(tile -> tile == '.')
              .count();
      assertThat(new Day18().part1(Input.of(first))).isEqualTo(safe);
    }
  }

  @Test
  void theWinningElfIsThatOfTheGamePlayedOut() {
    for (int elves = 1; elves < 250; elves++) {
      assertThat(new Day19().part1(Input.of("" + elves))).isEqualTo(winner(elves, size -> 1));
      assertThat(new Day19().part2(Input.of("" + elves)))
          .isEqualTo(winner(elves, size -> size / 2));
    }
  }

  /** Unlike the generator's, these items may be fried at once, or be stuck. */
  @Test
  void elevatorsTakeTheSameStepsFromAnyStart() {
    Days.assertAgree(
        new Day11(),
        new Day11Plain(),
        60,
        random -> {
          List<List<String>> floors =
              Stream.<List<String>>generate(ArrayList::new).limit(4).toList();
          for (String element : List.of("tin", "zinc", "neon").subList(0, 1 + random.nextInt(3))) {
            int floor = element.equals("tin") ? 0 : random.nextInt(4);
            floors.get(floor).add("a " + element + " generator");
            floors
                .get(random.nextInt(4) == 0 ? random.nextInt(4) : floor)
                .add("a " + element + "-compatible microchip");
          }
          Object[] lists =
              floors.stream()
                  .map(items -> items.isEmpty() ? "nothing relevant" : String.join(", ", items))
                  .toArray();
          return Input.of(
              """
              The first floor contains %s.
              The second floor contains %s.
              The third floor contains %s.
              The fourth floor contains %s.
              """
                  .formatted(lists[0], lists[1], lists[2], lists[3]));
        });
  }

  /** Half the grids may have walls in the two top rows, where the formula does not hold. */
  @Test
  void slidesTakeTheSameMovesRoundAnyWalls() {
    Days.assertAgree(
        new Day22(),
        new Day22Plain(),
        400,
        random -> {
          int width = 1 + random.nextInt(7);
          int height = 1 + random.nextInt(7);
          int hole = random.nextInt(width * height);
          int firstWall = random.nextBoolean() ? 0 : 2 * width;
          StringBuilder text = new StringBuilder();
          for (int node = 0; node < width * height; node++) {
            boolean isWall = node != hole && node >= firstWall && random.nextInt(5) == 0;
            int size = isWall ? 500 : 85 + random.nextInt(10);
            int used = isWall ? 490 : node == hole ? 0 : 60 + random.nextInt(20);
            text.append(
                "/dev/grid/node-x%d-y%d %dT %dT %dT 0%%\n"
                    .formatted(node % width, node / width, size, used, size - used));
          }
          return Input.of(text.toString());
        });
  }

  @Test
  void pairsOfAnyNodesAreCountedAlike() {
    Random random = new Random(22);
    for (int i = 0; i < 100; i++) {
      StringBuilder text = new StringBuilder();
      for (int x = random.nextInt(12); x >= 0; x--) {
        int used = random.nextInt(6);
        int free = random.nextInt(6);
        text.append(
            "/dev/grid/node-x%d-y0 %dT %dT %dT 0%%\n".formatted(x, used + free, used, free));
      }
      Input input = Input.of(text.toString());
      assertThat(new Day22().part1(input)).isEqualTo(new Day22Plain().part1(input));
    }
  }

  private static long winner(int elves, IntUnaryOperator victimInCircleOf) {
    List<Integer> circle = new ArrayList<>(IntStream.rangeClosed(1, elves).boxed().toList());
    while (circle.size() > 1) {
      circle.remove(victimInCircleOf.applyAsInt(circle.size()));
      Collections.rotate(circle, -1);
    }
    return circle.get(0);
  }
}
