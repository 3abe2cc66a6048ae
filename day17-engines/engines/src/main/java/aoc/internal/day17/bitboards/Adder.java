package aoc.internal.day17.bitboards;

/**
 * Adds whole boards of counts, as on paper: digit by digit, with carries. Counts are kept as one
 * board for each binary digit, from the ones up, so a board of active cubes is a count of one
 * digit. For four cubes:
 *
 * <pre>
 * a       1 1 0 1
 * b       1 0 0 1
 * c       1 0 0 0
 * ones    1 1 0 0
 * twos    1 0 0 1     the counts 3, 1, 0 and 2
 * </pre>
 *
 * <p>A sum that is too large for the digits becomes the largest count, which has every digit set.
 * All sums are lent by one thread's scratch.
 */
final class Adder {
  private final Words words;
  private final int digits;
  private final Scratch scratch;

  Adder(Words words, int digits, Scratch scratch) {
    this.words = words;
    this.digits = digits;
    this.scratch = scratch;
  }

  /** For each (x, y), the sum over the 3x3 square around it. */
  int[][] addSquares(int[][] counts) {
    int[][] left = blank(counts.length);
    int[][] right = blank(counts.length);
    for (int d = 0; d < counts.length; d++) {
      words.shiftColumn(counts[d], left[d], right[d]);
    }
    int[][] rows = add(left, counts, right);
    // Boards that were just in use are still in the processor's cache.
    int[][] above = rows.length == left.length ? left : blank(rows.length);
    int[][] below = rows.length == right.length ? right : blank(rows.length);
    for (int d = 0; d < rows.length; d++) {
      words.shiftRow(rows[d], above[d], below[d]);
    }
    return add(above, rows, below);
  }

  int[][] add(int[][] a, int[][] b, int[][] c) {
    int longest = Math.max(a.length, Math.max(b.length, c.length));
    int needed = longest == 1 ? 2 : longest + 2;
    int[][] sum = blank(Math.min(digits, needed));
    if (longest == 1) {
      words.add(digit(a, 0), digit(b, 0), digit(c, 0), sum[0], sum[1]);
    } else if (digits == 3) {
      words.addThreeDigits(threeDigits(a), threeDigits(b), threeDigits(c), sum);
    } else {
      addDigitByDigit(a, b, c, sum);
    }
    return sum;
  }

  /** Three terms carry up to 2 into the next digit, so there are two boards of carries. */
  private void addDigitByDigit(int[][] a, int[][] b, int[][] c, int[][] sum) {
    int mark = scratch.mark();
    int[] carry = scratch.take();
    int[] otherCarry = scratch.take();
    int[] nextCarry = scratch.take();
    words.add(digit(a, 0), digit(b, 0), digit(c, 0), sum[0], carry);
    for (int d = 1; d < sum.length; d++) {
      words.add(digit(a, d), digit(b, d), digit(c, d), sum[d], nextCarry);
      words.add(sum[d], carry, d == 1 ? scratch.zeros : otherCarry, sum[d], otherCarry);
      int[] used = carry;
      carry = nextCarry;
      nextCarry = used;
    }
    if (sum.length == digits) {
      for (int[] digit : sum) {
        words.or(carry, otherCarry, digit);
      }
    }
    scratch.release(mark);
  }

  private int[][] threeDigits(int[][] counts) {
    return new int[][] {digit(counts, 0), digit(counts, 1), digit(counts, 2)};
  }

  private int[] digit(int[][] counts, int d) {
    return d < counts.length ? counts[d] : scratch.zeros;
  }

  private int[][] blank(int length) {
    int[][] boards = new int[length][];
    for (int d = 0; d < length; d++) {
      boards[d] = scratch.take();
    }
    return boards;
  }
}
