package aoc.toolkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SearchTest {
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
