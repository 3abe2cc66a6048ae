package aoc.toolkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class NumbersTest {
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
}
