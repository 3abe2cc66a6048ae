package aoc.year2022;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Input;
import aoc.api.Part;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.years.Days;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * The days of 2022 that no literal engine could answer at full size, on inputs small enough to
 * check.
 */
class ShortCutsTest {
  private static final List<String> ROCKS =
      List.of("####", ".#./###/.#.", "###/..#/..#", "#/#/#/#", "##/##");

  @Test
  void findsTheDistressBeaconExactlyWhereOnePositionIsFree() {
    Random random = new Random(15);
    int answered = 0;
    for (int i = 0; i < 1500; i++) {
      List<Point> free = new ArrayList<>(new CharGrid(7, 7, '.').points());
      StringBuilder report = new StringBuilder();
      while (free.size() > 2) {
        Point sensor = new Point(random.nextInt(-2, 9), random.nextInt(-2, 9));
        int reach = random.nextInt(1, 5);
        free.removeIf(point -> point.distance(sensor) <= reach);
        report.append(
            "Sensor at x=%d, y=%d: closest beacon is at x=%d, y=%d\n"
                .formatted(sensor.x(), sensor.y(), sensor.x() + reach, sensor.y()));
      }
      String outcome =
          Days.outcome(
              new Day15().asSolver(),
              Part.TWO,
              Input.of(report.toString()).withParameters(Map.of("limit", "6")));
      if (free.size() == 1) {
        assertThat(outcome)
            .as("%s", report)
            .isEqualTo("" + (free.get(0).x() * 4_000_000 + free.get(0).y()));
        answered++;
      } else {
        assertThat(outcome)
            .as("%s", report)
            .startsWith(free.isEmpty() ? "refused: no" : "refused: more than one");
      }
    }
    assertThat(answered).isGreaterThan(200);
  }

  @Test
  void skippingCyclesGivesTheHeightOfDroppingEveryRock() {
    Random random = new Random(17);
    for (int i = 0; i < 120; i++) {
      String jets = EnginesAgreeTest.text(random, "<>", random.nextInt(1, 50));
      int rocks = random.nextInt(1200);
      assertThat(new Day17().part1(Input.of(jets).withParameters(Map.of("rocks", "" + rocks))))
          .as("%d rocks in %s", rocks, jets)
          .isEqualTo((long) towerHeight(jets, rocks));
    }
  }

  /** Of the 216 shapes of six squares, 64 are the 11 nets of a cube, turned and mirrored. */
  @Test
  void foldsEveryNetAndNothingElse() {
    Random random = new Random(22);
    int nets = 0;
    for (Set<Point> shape : shapes(6)) {
      CharGrid board = new CharGrid(18, 18, ' ');
      board.points().stream()
          .filter(tile -> shape.contains(new Point(tile.x() / 3, tile.y() / 3)))
          .forEach(tile -> board.set(tile, '.'));
      UnaryOperator<String> walk =
          path ->
              Days.outcome(
                  new Day22().asSolver(),
                  Part.TWO,
                  Input.of(board.toString().stripTrailing() + "\n\n" + path));
      if (walk.apply("0").startsWith("refused")) {
        continue;
      }
      nets++;
      // Three faces meet at a corner, so three left turns lead round it, not four.
      assertThat(walk.apply("0L1L1L1")).as("%s", board).isEqualTo(walk.apply("0"));
      for (int i = 0; i < 10; i++) {
        String somewhere = random.ints(6, 0, 12).mapToObj(steps -> steps + "R").collect(joining());
        // A lap of the cube ends where it began, and so does a walk there and back.
        assertThat(walk.apply(somewhere + "12"))
            .as("%s", board)
            .isEqualTo(walk.apply(somewhere + "0"));
        assertThat(walk.apply(somewhere + "7RR7RR0"))
            .as("%s", board)
            .isEqualTo(walk.apply(somewhere + "0"));
      }
    }
    assertThat(nets).isEqualTo(64);
  }

  private static Set<Set<Point>> shapes(int squares) {
    if (squares == 1) {
      return Set.of(Set.of(Point.ORIGIN));
    }
    Set<Set<Point>> shapes = new LinkedHashSet<>();
    for (Set<Point> smaller : shapes(squares - 1)) {
      smaller.stream()
          .sorted()
          .flatMap(square -> square.neighbours().stream())
          .filter(added -> !smaller.contains(added))
          .forEach(
              added -> {
                Point corner = new Point(Math.min(0, added.x()), Math.min(0, added.y()));
                shapes.add(
                    Stream.concat(smaller.stream(), Stream.of(added))
                        .map(square -> square.minus(corner))
                        .collect(Collectors.toSet()));
              });
    }
    return shapes;
  }

  /** Drops every rock. Here y grows upwards, and the shapes are written from their lowest row. */
  private static int towerHeight(String jets, int rocks) {
    CharGrid chamber = new CharGrid(7, 4 * rocks + 8, '.');
    int height = 0;
    for (int rock = 0, jet = 0; rock < rocks; rock++) {
      List<Point> shape =
          CharGrid.of(List.of(ROCKS.get(rock % ROCKS.size()).split("/", -1))).findAll('#');
      Predicate<Point> fits =
          corner -> shape.stream().allMatch(cell -> chamber.get(cell.plus(corner)) == '.');
      Point at = new Point(2, height + 4);
      do {
        at = at.plus(new Point(0, -1));
        Point pushed = at.step(Direction.of(jets.charAt(jet++ % jets.length())));
        at = fits.test(pushed) ? pushed : at;
      } while (fits.test(at.plus(new Point(0, -1))));
      for (Point cell : shape) {
        chamber.set(cell.plus(at), '#');
        height = Math.max(height, cell.y() + at.y() + 1);
      }
    }
    return height;
  }
}
