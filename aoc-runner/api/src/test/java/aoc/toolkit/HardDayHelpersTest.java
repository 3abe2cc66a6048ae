package aoc.toolkit;

import static aoc.toolkit.Direction.DOWN;
import static aoc.toolkit.Direction.LEFT;
import static aoc.toolkit.Direction.RIGHT;
import static aoc.toolkit.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The helpers that hard days need, each against the slow way or a case small enough to see. */
class HardDayHelpersTest {
  private static final Interval EVERY_LONG = new Interval(Long.MIN_VALUE, Long.MAX_VALUE);

  @Test
  void aPoseTurnsOnTheSpotAndStepsWhereItFaces() {
    Pose pose = new Pose(new Point(2, 5), UP);

    assertThat(pose.ahead()).isEqualTo(new Point(2, 4));
    assertThat(pose.turnLeft().forward()).isEqualTo(new Pose(new Point(1, 5), LEFT));
    assertThat(pose.turnRight().forward()).isEqualTo(new Pose(new Point(3, 5), RIGHT));
  }

  @Test
  void offsetsInSpaceMultiply() {
    assertThat(new Point3(2, 3, 4).dot(new Point3(5, -6, 7))).isEqualTo(20);
    assertThat(new Point3(2, 3, 4).cross(new Point3(5, 6, 7))).isEqualTo(new Point3(-3, 6, -3));
    assertThatThrownBy(() -> new Point3(1L << 32, 0, 0).cross(new Point3(0, 1L << 32, 0)))
        .isInstanceOf(ArithmeticException.class);
  }

  @Test
  void anOutlineCountsThePointsInsideWhicheverWayItRuns() {
    // An L, whose arms hold 3 points and 1 more.
    Outline clockwise =
        new Outline()
            .walk(RIGHT, 4)
            .walk(DOWN, 2)
            .walk(LEFT, 2)
            .walk(DOWN, 1)
            .walk(LEFT, 2)
            .walk(UP, 3);
    Outline huge =
        new Outline()
            .walk(UP, 3_000_000_001L)
            .walk(LEFT, 3)
            .walk(DOWN, 3_000_000_001L)
            .walk(RIGHT, 3);

    assertThat(clockwise.length()).isEqualTo(14);
    assertThat(clockwise.pointsInside()).isEqualTo(4);
    assertThat(huge.pointsInside()).isEqualTo(6_000_000_000L);
    assertThat(new Outline().pointsInside()).isZero();
    assertThatThrownBy(() -> new Outline().walk(UP, 2).pointsInside()).hasMessageContaining("0,-2");
    assertThatThrownBy(() -> new Outline().walk(UP, -2)).hasMessageContaining("-2 steps");
  }

  @Test
  void anIntervalWithoutOthersHoldsWhatNoneOfThemHolds() {
    Random random = new Random(1);
    for (int round = 0; round < 500; round++) {
      List<Interval> all =
          Stream.generate(() -> new Interval(random.nextInt(12), random.nextInt(12)))
              .limit(5)
              .toList();
      List<Interval> others = all.subList(1, all.size());
      List<Interval> left =
          LongStream.rangeClosed(all.get(0).first(), all.get(0).last())
              .filter(n -> others.stream().noneMatch(other -> other.contains(n)))
              .mapToObj(n -> new Interval(n, n))
              .toList();

      assertThat(all.get(0).without(others)).isEqualTo(Interval.merged(left));
    }
    assertThat(EVERY_LONG.without(List.of(EVERY_LONG))).isEmpty();
  }

  @Test
  void aBinarySearchFindsTheFirstNumberThatPasses() {
    for (long least : new long[] {Long.MIN_VALUE, -1, 0, 77, Long.MAX_VALUE}) {
      assertThat(EVERY_LONG.firstWhere(n -> n >= least)).hasValue(least);
    }
    assertThat(new Interval(1, 9).firstWhere(n -> n > 9)).isEmpty();
    assertThat(new Interval(1, 0).firstWhere(n -> true)).isEmpty();
  }

  @Test
  void aQuotientRoundsUpWhateverItsSigns() {
    for (int dividend = -7; dividend <= 7; dividend++) {
      for (int divisor : new int[] {-3, -1, 1, 3}) {
        assertThat(Numbers.ceilDiv(dividend, divisor))
            .isEqualTo((long) Math.ceil((double) dividend / divisor));
      }
    }
    assertThatThrownBy(() -> Numbers.ceilDiv(Long.MIN_VALUE, -1))
        .isInstanceOf(ArithmeticException.class);
  }

  @Test
  void doublingRepeatsAnActionAndMakesNothingLargerThanTheResult() {
    for (int times = 0; times < 20; times++) {
      assertThat(Cycles.repeated(times, "ab", "", String::concat)).isEqualTo("ab".repeat(times));
    }
    assertThat(Cycles.repeated(Long.MAX_VALUE, 1L, 0L, Math::addExact)).isEqualTo(Long.MAX_VALUE);
    assertThatThrownBy(() -> Cycles.repeated(-1, "ab", "", String::concat))
        .hasMessageContaining("-1 times");
  }

  @Test
  void aGridHasEightOrientationsAndCanBeCropped() {
    CharGrid grid = CharGrid.of(List.of("abc", "def"));

    assertThat(grid.orientations())
        .startsWith(grid)
        .map(each -> each.toString().replace('\n', '/'))
        .containsExactlyInAnyOrder(
            "abc/def",
            "cba/fed",
            "def/abc",
            "fed/cba",
            "ad/be/cf",
            "da/eb/fc",
            "cf/be/ad",
            "fc/eb/da");
    assertThat(grid.cropped(1, 0, 2, 2)).hasToString("bc\nef");
    assertThat(grid.cropped(0, 1, 2, 1)).hasToString("de");
    assertThatThrownBy(() -> grid.cropped(2, 0, 2, 1))
        .isInstanceOf(IndexOutOfBoundsException.class);
  }

  @Test
  void aStarFindsTheLeastCostAndLooksAtFewerStates() {
    CharGrid maze =
        CharGrid.of(List.of(".........", "......#..", "....S.#.E", "......#..", "........."));
    Point start = maze.find('S');
    Point end = maze.find('E');
    List<Point> looked = new ArrayList<>();
    Search.Moves<Point> moves =
        (at, move) -> {
          looked.add(at);
          maze.neighbours(at).stream()
              .filter(next -> maze.get(next) != '#')
              .forEach(next -> move.accept(next, 1));
        };

    assertThat(Search.aStar(start, moves, end::distance, end::equals)).hasValue(8);
    assertThat(looked).doesNotContain(Point.ORIGIN);
    assertThat(Search.aStar(start, moves, at -> 0, at -> false)).isEmpty();
    assertThatThrownBy(() -> Search.aStar(start, moves, at -> 2L * end.distance(at), end::equals))
        .hasMessageContaining("lowers the estimate");
    assertThatThrownBy(() -> Search.aStar(start, moves, at -> 1, end::equals))
        .hasMessageContaining("not 0 at the goal 8,2");
  }
}
