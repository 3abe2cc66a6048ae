package aoc.years;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OrderedSearchTest {
  @Test
  void judgesInOrderThoughTheFirstBatchEndsLate() {
    CompletableFuture<Integer> laterBatch = new CompletableFuture<>();
    IntFunction<Integer> worker =
        batch -> {
          if (batch == 0) {
            laterBatch.join();
          } else if (batch == 9) {
            laterBatch.complete(batch);
          }
          return batch;
        };
    List<Integer> judged = new ArrayList<>();
    assertThat(
            OrderedSearch.<Integer>run(
                2, 100, () -> worker, batch -> judged.add(batch) && batch == 4))
        .isTrue();
    assertThat(judged).containsExactly(0, 1, 2, 3, 4);
  }

  @Test
  void judgesEveryBatchBeforeItGivesUp() {
    List<Integer> judged = new ArrayList<>();
    assertThat(
            OrderedSearch.<Integer>run(5, 300, () -> batch -> batch, batch -> !judged.add(batch)))
        .isFalse();
    assertThat(judged).isEqualTo(IntStream.range(0, 300).boxed().toList());
  }

  @Test
  void reportsAFailureOnAnyThread() {
    assertThatThrownBy(
            () ->
                OrderedSearch.<Integer>run(
                    4, 1000, () -> batch -> 1 / (batch - 500), batch -> false))
        .hasStackTraceContaining("by zero");
  }
}
