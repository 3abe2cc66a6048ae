package aoc.toolkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.api.Input;
import aoc.api.Line;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ToolkitTest {
  @Test
  void aLineIsACharSequenceWhoseErrorsKeepTheirPlace() {
    Input input = Input.of("12\nab  3x4");
    Line second = input.lines().get(1);

    assertThat(input.strings()).containsExactly("12", "ab  3x4");
    assertThat(input.lines().get(0).toInt()).isEqualTo(12);
    assertThat(second.charAt(1)).isEqualTo('b');
    assertThat(second.words().get(1).ints("{}x{}", 0, 9)).containsExactly(3, 4);
    assertThatThrownBy(() -> second.words().get(1).toInt())
        .hasMessageStartingWith("line 2, column 5");
    assertThatThrownBy(input::grid).hasMessageContaining("ragged");
    assertThat(Input.of("ab\nc#").grid()).hasToString("ab\nc#");
  }

  @Test
  void aGridToleratesRaggedRowsAndTurns() {
    CharGrid grid = CharGrid.of(Input.of("abc\nd"));
    grid.set(grid.find('d').step(Direction.of('E'), 2), '#');

    assertThat(grid).hasToString("abc\nd #");
    assertThat(grid.turnedRight()).hasToString("da\n b\n#c");
    assertThat(grid.transposed()).hasToString("ad\nb \nc#");
    assertThat(grid.get(3, 0)).isEqualTo(CharGrid.OUTSIDE);
    assertThat(grid.neighbours(Point.ORIGIN)).containsExactly(new Point(1, 0), new Point(0, 1));
    assertThat(List.of(Direction.UP.turnRight(), Direction.UP.turnLeft(), Direction.UP.opposite()))
        .containsExactly(Direction.RIGHT, Direction.LEFT, Direction.DOWN);
  }

  @Test
  void cheapestCostsMatchFloydWarshall() {
    Random random = new Random(14);
    for (int round = 0; round < 200; round++) {
      int size = 1 + random.nextInt(8);
      long none = 1000;
      long[][] edges = new long[size][size];
      Arrays.stream(edges)
          .forEach(
              row -> Arrays.setAll(row, to -> random.nextInt(3) == 0 ? random.nextInt(9) : none));
      long[][] least = Arrays.stream(edges).map(long[]::clone).toArray(long[][]::new);
      least[0][0] = 0;
      for (int via = 0; via < size; via++) {
        for (int from = 0; from < size; from++) {
          for (int to = 0; to < size; to++) {
            least[from][to] = Math.min(least[from][to], least[from][via] + least[via][to]);
          }
        }
      }
      Search<Integer> search =
          Search.cheapest(
              List.of(0),
              (from, move) ->
                  IntStream.range(0, size)
                      .filter(to -> edges[from][to] < none)
                      .forEach(to -> move.accept(to, edges[from][to])));
      for (int goal = size - 1; goal >= 0; goal--) {
        assertThat(search.costTo(Integer.valueOf(goal)::equals).orElse(none))
            .isEqualTo(least[0][goal]);
      }
    }
  }

  @Test
  void aSearchOfAnEndlessSpaceGoesOnlyAsFarAsItIsAsked() {
    Search<Integer> search = Search.breadthFirst(List.of(1), n -> List.of(n + 1, 2 * n));

    assertThat(search.pathTo(n -> n == 10)).containsExactly(1, 2, 4, 5, 10);
    assertThat(search.costsUpTo(2)).isEqualTo(Map.of(1, 0L, 2, 1L, 3, 2L, 4, 2L));
  }

  @Test
  void remaindersMatchCountingUp() {
    Random random = new Random(14);
    for (int round = 0; round < 500; round++) {
      long[] moduli = random.longs(3, 1, 13).toArray();
      long[] remainders = random.longs(3, -20, 20).toArray();
      assertThat(Numbers.withRemainders(remainders, moduli))
          .isEqualTo(
              LongStream.range(0, 12 * 12 * 12)
                  .filter(
                      n ->
                          IntStream.range(0, 3).allMatch(i -> (n - remainders[i]) % moduli[i] == 0))
                  .findFirst());
    }
    assertThat(List.of(Numbers.gcd(-12, 18), Numbers.lcm(4, 6), Numbers.modPow(3, -1, 7)))
        .containsExactly(6L, 12L, 5L);
    assertThatThrownBy(() -> Numbers.lcm(Long.MAX_VALUE, 2))
        .isInstanceOf(ArithmeticException.class);
  }

  @Test
  void choicesAndOrdersAreCompleteAndInOrder() {
    assertThat(Combinations.choose(List.of(1, 2, 3, 4), 2).toList())
        .hasToString("[[1, 2], [1, 3], [1, 4], [2, 3], [2, 4], [3, 4]]");
    assertThat(Combinations.choose(List.of(1), 0)).containsExactly(List.of());
    assertThat(Combinations.permutations(List.of(1, 2, 3, 4, 5)))
        .hasSize(120)
        .doesNotHaveDuplicates();
  }

  @Test
  void intervalsCountersCyclesAndGroups() {
    assertThat(
            Interval.merged(
                List.of(
                    new Interval(9, 9),
                    new Interval(4, 5),
                    new Interval(7, 6),
                    new Interval(1, 3))))
        .containsExactly(new Interval(1, 5), new Interval(9, 9));
    assertThat(new Interval(1, 5).intersection(new Interval(4, 9)).size()).isEqualTo(2);
    assertThat(Counter.ofChars("banana").mostCommon()).containsExactly('a', 'n', 'b');
    assertThat(Cycles.after(1_000_000_000_001L, 1, n -> n * 2 % 12)).isEqualTo(8);

    UnionFind groups = new UnionFind(5);
    assertThat(List.of(groups.union(0, 1), groups.union(2, 1), groups.union(0, 2)))
        .containsExactly(true, true, false);
    assertThat(List.of(groups.groups(), groups.size(2))).containsExactly(3, 3);
  }

  @Test
  void aBoxIncludesItsOutermostPoints() {
    BoundingBox box = BoundingBox.of(List.of(new Point(2, -1), new Point(-1, 0)));

    assertThat(box).isEqualTo(new BoundingBox(new Point(-1, -1), new Point(2, 0)));
    assertThat(box.area()).isEqualTo(4 * 2);
    assertThat(new Point(2, 0).around()).filteredOn(box::contains).hasSize(3);
    assertThat(box.grown(1).area()).isEqualTo(6 * 4);
    assertThatThrownBy(() -> BoundingBox.of(List.of())).hasMessageContaining("no points");
  }

  @Test
  void aGridDrawsPointsAndWrapsRound() {
    assertThat(CharGrid.ofPoints(List.of(new Point(2, -1), new Point(-1, 0))))
        .hasToString("...#\n#...");
    assertThat(CharGrid.ofPoints(List.of())).hasToString("");

    CharGrid grid = CharGrid.of(List.of("abc", "def"));
    assertThat(grid.getWrapped(-1, -1)).isEqualTo('f');
    assertThat(grid.getWrapped(new Point(7, 4))).isEqualTo('b');
  }
}
