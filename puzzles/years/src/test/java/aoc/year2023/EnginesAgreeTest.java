package aoc.year2023;

import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Point;
import aoc.years.Days;
import aoc.years.Generators;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The days of 2023 that take a short cut, against their literal engines on generated inputs. */
class EnginesAgreeTest {
  @Test
  void pipes() {
    Days.assertAgree(
        new Day10(),
        new Day10Plain(),
        300,
        random -> Generators.input(2023, 10, random.nextInt(), 0.004));
  }

  @Test
  void springs() {
    Days.assertAgree(
        new Day12(),
        new Day12Plain(),
        100,
        random -> Generators.input(2023, 12, random.nextInt(), 0.01));
  }

  @Test
  void beams() {
    Days.assertAgree(
        new Day16(),
        new Day16Plain(),
        150,
        random ->
            Input.of(
                grid(random, random.nextInt(1, 10), random.nextInt(1, 10), "..../\\/\\|-")
                    .toString()));
  }

  /**
   * Unlike generated cities, these are oblong, have blocks that cost nothing, and may be too small.
   */
  @Test
  void crucibles() {
    Days.assertAgree(
        new Day17(),
        new Day17Plain(),
        150,
        random ->
            Input.of(
                grid(random, random.nextInt(1, 16), random.nextInt(1, 16), "0112599").toString()));
  }

  @Test
  void gardens() {
    Days.assertAgree(
        new Day21(),
        new Day21Plain(),
        50,
        random ->
            Generators.input(2023, 21, random.nextInt(), 0.01)
                .withParameters(Map.of("steps", "" + random.nextInt(90))));
  }

  @Test
  void gardensWithTheStartAnywhereOrALaneBlocked() {
    Days.assertAgree(
        new Day21(),
        new Day21Plain(),
        150,
        random -> {
          int size = random.nextInt(1, 13);
          CharGrid map = grid(random, size, size, "..#");
          Point start = new Point(random.nextInt(size), random.nextInt(size));
          // Most maps get the clear lanes that the short cut needs. The rest must be seen to lack
          // one.
          List<Point> lanes = List.of(Point.ORIGIN, start, new Point(size - 1, size - 1));
          map.points().stream()
              .filter(
                  plot ->
                      lanes.stream().anyMatch(lane -> lane.x() == plot.x() || lane.y() == plot.y()))
              .forEach(plot -> map.set(plot, '.'));
          if (random.nextInt(3) == 0) {
            map.set(random.nextInt(size), random.nextInt(size), '#');
          }
          map.set(start, 'S');
          return Input.of(map.toString()).withParameters(Map.of("steps", "" + random.nextInt(90)));
        });
  }

  @Test
  void hikes() {
    Days.assertAgree(
        new Day23(),
        new Day23Plain(),
        30,
        random -> Generators.input(2023, 23, random.nextInt(), 0.07));
  }

  @Test
  void hikesWithClearingsAndSlopesAnywhere() {
    Days.assertAgree(
        new Day23(), new Day23Plain(), 200, random -> Input.of(forest(random, 7).toString()));
  }

  static CharGrid forest(Random random, int largest) {
    CharGrid map =
        grid(
            random,
            random.nextInt(1, largest),
            random.nextInt(2, largest + 2),
            "..............###>v<^");
    for (int y : List.of(0, map.height() - 1)) {
      int opening = random.nextInt(map.width());
      IntStream.range(0, map.width()).forEach(x -> map.set(x, y, x == opening ? '.' : '#'));
    }
    return map;
  }

  private static CharGrid grid(Random random, int width, int height, String alphabet) {
    CharGrid grid = new CharGrid(width, height, ' ');
    grid.points()
        .forEach(point -> grid.set(point, alphabet.charAt(random.nextInt(alphabet.length()))));
    return grid;
  }
}
