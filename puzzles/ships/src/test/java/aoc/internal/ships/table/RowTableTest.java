package aoc.internal.ships.table;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.internal.ships.Recorder;
import aoc.ships.api.Symmetry;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RowTableTest {
  /** The table is put together from half rows, so every width has its seam somewhere else. */
  @ParameterizedTest
  @EnumSource(Symmetry.class)
  void listsExactlyTheRowsThatEvolveToEachResult(Symmetry symmetry) {
    Random random = new Random(8);
    for (int width = 1; width <= 10; width++) {
      Strip strip = new Strip(Recorder.search("B2-a3i4/S1e23-k", "c/3", width, symmetry.name()));
      RowTable.Reader table = new RowTable(strip, 1 << 26).new Reader();
      for (int pair = 0; pair < 20; pair++) {
        int above = random.nextInt(strip.size);
        int middle = random.nextInt(strip.size);
        char[] block = table.block(above, middle);
        long[] images = table.images(above, middle);
        int[] listed = new int[strip.size];
        Arrays.fill(listed, strip.size);
        for (int result = 0; result < strip.size; result++) {
          for (int i = block[result]; i < block[result + 1]; i++) {
            listed[block[i]] = result;
          }
          long inImage = images[table.imageAt(middle) + result / 64] >>> result & 1;
          assertThat(inImage == 1).isEqualTo(block[result] < block[result + 1]);
        }
        assertThat(listed)
            .isEqualTo(
                IntStream.range(0, strip.size)
                    .map(below -> strip.evolve(above, middle, below))
                    .toArray());
      }
    }
  }
}
