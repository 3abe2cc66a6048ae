package aoc.internal.life.explore;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.internal.day17.slices.Neighbours;
import aoc.internal.day17.slices.Neighbours.Neighbour;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FlowTreeTest {
  /** {@link Neighbours} moves one coordinate at a time, and knows nothing of flows. */
  @ParameterizedTest
  @ValueSource(strings = {"0", "1", "0,1", "0,2,2,3", "0,0,1,1,2", "1,1,1,2,2", "0,0,0,0,0,0,1,4"})
  void theLeavesAddUpToTheWeights(String point) throws IOException {
    Map<List<Integer>, Long> forward = new HashMap<>();
    Map<List<Integer>, Long> reverse = new HashMap<>();
    int[] coordinates = Arrays.stream(point.split(",")).mapToInt(Integer::parseInt).toArray();
    for (Neighbour neighbour : Neighbours.of(coordinates)) {
      forward.put(neighbour.point(), neighbour.forward().longValueExact());
      reverse.put(neighbour.point(), neighbour.reverse().longValueExact());
    }
    assertThat(sums(point, "forward")).isEqualTo(forward);
    assertThat(sums(point, "reverse")).isEqualTo(reverse);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"''|0", "0|1", "2,0,1|3"})
  void aLargeTreeIsOpenOnlyAlongItsPath(String path, int openNodes) {
    String tree = new FlowTree(new Query("point=1^4+2^4+3^4&path=" + path)).json().toString();
    int listsOfChildren = tree.split("\"children\"", -1).length - 1;
    assertThat(listsOfChildren)
        .as("the root's, and one for each open node")
        .isEqualTo(1 + openNodes);
  }

  private static Map<List<Integer>, Long> sums(String point, String direction) throws IOException {
    FlowTree tree = new FlowTree(new Query("point=" + point + "&direction=" + direction));
    Map<List<Integer>, Long> sums = new HashMap<>();
    addLeaves(JSON.std.mapFrom(tree.json().toString()), sums);
    return sums;
  }

  private static void addLeaves(Map<?, ?> node, Map<List<Integer>, Long> sums) {
    if (node.get("children") instanceof List<?> children) {
      children.forEach(child -> addLeaves((Map<?, ?>) child, sums));
    } else if (node.get("leaf") instanceof Map<?, ?> leaf && leaf.get("still").equals(false)) {
      int[] bins = ((List<?>) leaf.get("bins")).stream().mapToInt(n -> (Integer) n).toArray();
      sums.merge(Lattice.coordinates(bins), Long.valueOf((String) node.get("weight")), Long::sum);
    }
  }
}
