package aoc.internal.day17.alldims;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WalkTest {
  @Test
  void everyRowIsTakenOnceOnAnyNumberOfCoresAtAnySpeeds() {
    Random random = new Random(17);
    for (int cores = 1; cores <= 17; cores++) {
      for (int bottom = -1; bottom <= 60; bottom++) {
        List<Walk> walks = Walk.over(1, bottom, cores);
        assertThat(walks).hasSizeLessThanOrEqualTo(cores);
        List<Integer> taken = new ArrayList<>();
        int[] done = new int[walks.size()];
        while (walks.stream().anyMatch(walk -> walk.rowsLeft().get() > 0)) {
          int i = random.nextInt(walks.size());
          if (walks.get(i).takeRow()) {
            taken.add(walks.get(i).first() + done[i]++ * walks.get(i).step());
          }
        }
        assertThat(taken)
            .containsExactlyInAnyOrderElementsOf(IntStream.range(1, bottom).boxed().toList());
      }
    }
  }
}
