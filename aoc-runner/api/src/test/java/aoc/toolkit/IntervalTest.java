package aoc.toolkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class IntervalTest {
  private static final Interval EVERY_LONG = new Interval(Long.MIN_VALUE, Long.MAX_VALUE);

  @Test
  void intervalsMergeAndIntersect() {
    assertThat(
            Interval.merged(
                List.of(
                    new Interval(9, 9),
                    new Interval(4, 5),
                    new Interval(7, 6),
                    new Interval(1, 3))))
        .containsExactly(new Interval(1, 5), new Interval(9, 9));
    assertThat(new Interval(1, 5).intersection(new Interval(4, 9)).size()).isEqualTo(2);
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
}
