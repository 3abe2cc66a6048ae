package aoc.year2019;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Part;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.years.Days;
import aoc.years.Generators;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The short cuts of 2019 give what the literal rules give. */
class EnginesAgreeTest {
  @Test
  void stretchesCrossWhereSingleStepsDo() {
    for (int seed = 0; seed < 200; seed++) {
      Input input = Generators.input(2019, 3, seed, 0.001);
      List<String> wires = input.lines().stream().map(Line::text).toList();
      Map<Point, Integer> both = firstVisits(wires.get(0));
      Map<Point, Integer> second = firstVisits(wires.get(1));
      both.keySet().retainAll(second.keySet());
      both.remove(Point.ORIGIN);
      both.replaceAll((point, steps) -> steps + second.getOrDefault(point, 0));
      assertThat(new Day03().part1(input))
          .isEqualTo(both.keySet().stream().mapToInt(Point.ORIGIN::distance).min());
      assertThat(new Day03().part2(input))
          .isEqualTo(OptionalInt.of(Collections.min(both.values())));
    }
  }

  @Test
  void aDrawingAboveAndLeftOfTheStartIsKeptWhole() {
    // White and left, white and right, white and left, white and right.
    Input stairs = Input.of("3,50,104,1,104,0,3,50,104,1,104,1,".repeat(2) + "99");
    assertThat(new Day11().part2(stairs)).hasToString("##.\n.##");
    assertThat(new Day11().part1(stairs)).isEqualTo(4);
  }

  @Test
  void theSlidingSquareStopsAtTheFirstFit() {
    for (int seed = 0; seed < 10; seed++) {
      Input input = Generators.input(2019, 19, seed, 0).withParameters(Map.of("size", "10"));
      Intcode drone = Intcode.load(input);
      Predicate<Point> pulled = at -> drone.copy().send(at.x()).send(at.y()).read() == 1;
      Point first =
          new CharGrid(60, 60, '.')
              .points().stream()
                  .filter(
                      at ->
                          pulled.test(at.step(Direction.RIGHT, 9))
                              && pulled.test(at.step(Direction.DOWN, 9)))
                  .findFirst()
                  .orElseThrow();
      assertThat(new Day19().part2(input)).isEqualTo(first.x() * 10_000 + first.y());
    }
  }

  @Test
  void theBinomialShortCutMatchesRepeatedSums() {
    for (int seed = 0; seed < 8; seed++) {
      String digits = Generators.input(2019, 16, seed, 0.002 * seed).line().text();
      int offset = Integer.parseInt(digits.substring(0, 7));
      int[] tail =
          digits.repeat(10_000).substring(offset).chars().map(digit -> digit - '0').toArray();
      for (int phase = 0; phase < 100; phase++) {
        for (int at = tail.length - 2; at >= 0; at--) {
          tail[at] = (tail[at] + tail[at + 1]) % 10;
        }
      }
      assertThat(new Day16().part2(Input.of(digits)))
          .isEqualTo(Arrays.stream(tail, 0, 8).mapToObj(Integer::toString).collect(joining()));
    }
  }

  @Test
  void aPackedRoutineWalksItsPath() {
    Random random = new Random(17);
    for (int i = 0; i < 30; i++) {
      // Functions that start and end with steps, so that calls meet in the middle of a stretch.
      List<String> functions =
          Stream.generate(
                  () ->
                      random
                          .ints(5, 1, 5)
                          .mapToObj("F"::repeat)
                          .collect(joining(random.nextBoolean() ? "L" : "R")))
              .limit(3)
              .toList();
      String path = random.ints(10, 0, 3).mapToObj(functions::get).collect(joining());
      List<String> lines = MovementRoutine.pack(path).orElseThrow();
      assertThat(lines).hasSize(4).allMatch(line -> line.length() <= 20);
      assertThat(
              actions(lines.get(0))
                  .flatMap(call -> actions(lines.get(call.charAt(0) - 'A' + 1)))
                  .map(
                      action ->
                          action.matches("[LR]") ? action : "F".repeat(Integer.parseInt(action)))
                  .collect(joining()))
          .isEqualTo(path);
    }
  }

  @Test
  void routesBetweenKeysMatchSingleStepsInVaultsWithLoops() {
    Days.assertAgree(new Day18(), new Day18Plain(), 150, EnginesAgreeTest::vault);
  }

  @Test
  void routesBetweenKeysMatchSingleStepsInMazes() {
    Days.assertAgree(
        new Day18(),
        new Day18Plain(),
        20,
        random -> Generators.input(2019, 18, random.nextInt(), 0.006));
  }

  /** These programs may also square the noun, read where it points, or change their own code. */
  @Test
  void formulasFindThePairThatTrialsFind() {
    Random random = new Random(2);
    int answered = 0;
    for (int i = 0; i < 80; i++) {
      // It puts 101 * noun + verb at address 0, and goes on with three random instructions.
      List<Integer> program = new ArrayList<>(List.of(1, 0, 0, 3, 2, 1, 25, 26, 1, 26, 2, 0));
      int[] places = {0, 0, 1, 2, 3, 17, 25, 26, 27};
      for (int extra = 0; extra < 3; extra++) {
        program.add(1 + random.nextInt(2));
        random.ints(3, 0, places.length).forEach(at -> program.add(places[at]));
      }
      program.addAll(List.of(99, 101, 0, 3));
      Input text = Input.of(program.stream().map(word -> "" + word).collect(joining(",")));
      Map<String, String> pair =
          Map.of("noun", "" + random.nextInt(100), "verb", "" + random.nextInt(100));
      String output =
          Days.outcome(new Day02Plain().asSolver(), Part.ONE, text.withParameters(pair));
      Input input = text.withParameters(Map.of("output", output));
      String expected = Days.outcome(new Day02Plain().asSolver(), Part.TWO, input);
      if (!expected.contains("Intcode") && !expected.contains("overflow")) {
        assertThat(Days.outcome(new Day02().asSolver(), Part.TWO, input))
            .as(text.text())
            .isEqualTo(expected);
        answered += expected.startsWith("refused") ? 0 : 1;
      }
    }
    assertThat(answered).isGreaterThan(20);
  }

  /** An open hall with a few walls. It has loops, which generated vaults never do. */
  private static Input vault(Random random) {
    CharGrid map = new CharGrid(7, 5, '.');
    Point middle = new Point(3, 2);
    List<Point> free = new ArrayList<>(map.points());
    free.remove(middle);
    free.removeAll(middle.around());
    Collections.shuffle(free, random);
    String tiles = "abcde" + "ABC".substring(random.nextInt(3)) + "#".repeat(random.nextInt(7));
    for (int i = 0; i < tiles.length(); i++) {
      map.set(free.get(i), tiles.charAt(i));
    }
    map.set(middle, '@');
    // Walls between the quarters keep four robots' situations few.
    Stream.of(new Point(3, 0), new Point(3, 4), new Point(1, 2), new Point(5, 2), new Point(0, 2))
        .forEach(wall -> map.set(wall, '#'));
    return Input.of(map.toString());
  }

  private static Stream<String> actions(String line) {
    return Arrays.stream(line.split(",", -1));
  }

  private static Map<Point, Integer> firstVisits(String wire) {
    Map<Point, Integer> visits = new HashMap<>();
    Point at = Point.ORIGIN;
    int steps = 0;
    for (String move : actions(wire).toList()) {
      for (int left = Integer.parseInt(move.substring(1)); left > 0; left--) {
        at = at.step(Direction.of(move.charAt(0)));
        visits.putIfAbsent(at, ++steps);
      }
    }
    return visits;
  }
}
