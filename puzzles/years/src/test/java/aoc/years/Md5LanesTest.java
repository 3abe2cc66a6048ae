package aoc.years;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.toolkit.DeclinedException;
import java.util.HexFormat;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class Md5LanesTest {
  private final Md5 reference = new Md5();

  @Test
  void agreesWithTheJdkWhereverTheDigitsFall() {
    for (int length : new int[] {0, 1, 2, 3, 8, Md5Lanes.LONGEST_PREFIX}) {
      String prefix = "k".repeat(length);
      Md5Lanes lanes = new Md5Lanes(prefix);
      for (int batch : new int[] {9, 0, 1, 10, 11, 999, 2_000_000}) {
        lanes.hashBatch(batch);
        assertHashes(lanes, lane -> reference.hex(prefix + (batch * Md5Lanes.LANES + lane)));
      }
    }
  }

  @Test
  void rehashesAndThenTakesAnotherBatch() {
    Md5Lanes lanes = new Md5Lanes("salt");
    for (int batch : new int[] {1, 2}) {
      lanes.hashBatch(batch);
      lanes.rehash();
      lanes.rehash();
      assertHashes(
          lanes,
          lane ->
              reference.hex(
                  reference.hex(reference.hex("salt" + (batch * Md5Lanes.LANES + lane)))));
    }
  }

  @Test
  void declinesAPrefixBeyondOneBlock() {
    assertThatThrownBy(() -> new Md5Lanes("k".repeat(Md5Lanes.LONGEST_PREFIX + 1)))
        .isInstanceOf(DeclinedException.class);
  }

  @Test
  void findsTheSameZeroHashesOnAnyNumberOfThreads() {
    List<Integer> expected =
        IntStream.range(0, 200_000)
            .filter(number -> reference.hex("elf" + number).startsWith("000"))
            .boxed()
            .toList();
    int last = expected.get(expected.size() - 1);
    for (int threads : new int[] {1, 2, 3, 8}) {
      assertThat(ZeroHashes.upTo("elf", 3, threads, hit -> hit.number() >= last))
          .map(ZeroHashes.Hit::number)
          .isEqualTo(expected);
    }
  }

  private static void assertHashes(Md5Lanes lanes, IntFunction<String> expected) {
    for (int lane = 0; lane < Md5Lanes.LANES; lane++) {
      StringBuilder hash = new StringBuilder();
      for (int quarter = 0; quarter < 4; quarter++) {
        hash.append(HexFormat.of().toHexDigits(lanes.quarter(lane, quarter)));
      }
      assertThat(hash.toString()).isEqualTo(expected.apply(lane));
    }
  }
}
