package aoc.internal.day17.slices;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.internal.day17.slices.Neighbours.Neighbour;
import java.math.BigInteger;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WeightsTest {
  @Test
  void theWeightsAroundZeroOneAreThePublishedOnes() {
    assertThat(
            Neighbours.of(-1, 0).stream()
                .map(near -> near.point() + " " + near.forward() + " " + near.reverse()))
        .containsExactly("[0, 0] 1 4", "[0, 1] 2 2", "[0, 2] 1 1", "[1, 1] 2 2", "[1, 2] 2 1");
  }

  @Test
  void forwardWeightsCoverTheWholeBoxPastTheRangeOfALong() {
    int[] point = IntStream.range(0, 60).map(i -> i < 57 ? 0 : i).toArray();
    assertThat(Neighbours.of(point).stream().map(Neighbour::forward).reduce(BigInteger::add))
        .contains(BigInteger.valueOf(3).pow(60).subtract(BigInteger.ONE));
  }

  @Test
  void tooManyNeighboursAreRefused() {
    assertThatThrownBy(() -> Neighbours.of(IntStream.range(0, 2000).map(i -> 3 * i).toArray()))
        .hasMessageContaining("too many");
  }

  @Test
  void theIndexNumbersEachOfThe3003CosetsOnce() {
    SliceIndex index = new SliceIndex(8, 6);
    assertThat(index.size()).isEqualTo(3003);
    assertThat(IntStream.range(0, 3003).mapToObj(slice -> point(index, slice)))
        .doesNotHaveDuplicates()
        .allMatch(point -> point.size() == 8 && point.get(7) <= 6);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 5, 30, 10_001})
  void flowsGiveTheExactReverseWeightsUpToTheCap(int cap) {
    SliceIndex index = new SliceIndex(6, 4);
    for (int source = 0; source < new SliceIndex(6, 3).size(); source++) {
      List<Integer> point = point(index, source);
      Map<List<Integer>, Integer> expected = new HashMap<>(Map.of(point, 1));
      Neighbours.of(point.stream().mapToInt(c -> c).toArray())
          .forEach(
              near -> expected.merge(near.point(), near.reverse().intValueExact(), Integer::sum));
      expected.replaceAll((target, weight) -> Math.min(weight, cap));
      Map<List<Integer>, Integer> found = new HashMap<>();
      Flows.Sink sink =
          new Flows.Sink() {
            @Override
            public void add(int slice, int weight) {
              found.merge(point(index, slice), weight, (a, b) -> Math.min(a + b, cap));
            }

            @Override
            public void crowd(int first, int last) {
              IntStream.rangeClosed(first, last).forEach(slice -> add(slice, cap));
            }
          };
      new Flows(index, cap, sink).from(source);
      assertThat(found).as("from %s", point).isEqualTo(expected);
    }
  }

  private static List<Integer> point(SliceIndex index, int slice) {
    int[] bins = index.bins(slice);
    return IntStream.range(0, bins.length)
        .boxed()
        .flatMap(bin -> Collections.nCopies(bins[bin], bin).stream())
        .toList();
  }
}
