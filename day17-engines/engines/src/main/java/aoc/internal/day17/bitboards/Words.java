package aoc.internal.day17.bitboards;

/**
 * Every loop over the words of a board, limited to those that a cycle can reach. They are written
 * so that the JIT turns them into vector instructions, which takes three things:
 *
 * <ul>
 *   <li>All arrays have the same index. Java 17 gives up at {@code a[i + 1]}, so a board is moved
 *       by {@link System#arraycopy} first.
 *   <li>The words are ints. The JIT gives up on a long loop body, and allows one four times as long
 *       if it has XORs of ints. On longs, {@link #addThreeDigits} takes several times as long.
 *   <li>The body has no branch, and calls only what is inlined.
 * </ul>
 */
final class Words {
  private final int from;
  private final int to;
  private final int perRow;

  Words(int from, int to, int perRow) {
    this.from = from;
    this.to = to;
    this.perRow = perRow;
  }

  /** Adds three bits in every place. The sum may overwrite one of the terms. */
  void add(int[] a, int[] b, int[] c, int[] sum, int[] carry) {
    for (int i = from; i < to; i++) {
      int x = a[i];
      int y = b[i];
      int z = c[i];
      sum[i] = x ^ y ^ z;
      carry[i] = majority(x, y, z);
    }
  }

  /** Adds three counts of three digits, up to 7, in one pass. */
  void addThreeDigits(int[][] a, int[][] b, int[][] c, int[][] sum) {
    int[] a1 = a[0];
    int[] a2 = a[1];
    int[] a4 = a[2];
    int[] b1 = b[0];
    int[] b2 = b[1];
    int[] b4 = b[2];
    int[] c1 = c[0];
    int[] c2 = c[1];
    int[] c4 = c[2];
    int[] sum1 = sum[0];
    int[] sum2 = sum[1];
    int[] sum4 = sum[2];
    for (int i = from; i < to; i++) {
      int ones = a1[i] ^ b1[i] ^ c1[i];
      int carry = majority(a1[i], b1[i], c1[i]);
      int twos = a2[i] ^ b2[i] ^ c2[i];
      int pairs = majority(a2[i], b2[i], c2[i]);
      int carried = twos & carry;
      int fours = a4[i] | b4[i] | c4[i];
      int eights = majority(a4[i], b4[i], c4[i]) | majority(fours, pairs, carried);
      sum1[i] = ones | eights;
      sum2[i] = (twos ^ carry) | eights;
      sum4[i] = fours | pairs | carried;
    }
  }

  private static int majority(int a, int b, int c) {
    return (a & b) | (c & (a ^ b));
  }

  /** Sets in a board the bits that are set in either of two others. */
  void or(int[] a, int[] b, int[] board) {
    for (int i = from; i < to; i++) {
      board[i] |= a[i] | b[i];
    }
  }

  /** Takes each bit from one of two boards, as the switch says. */
  void choose(int[] switches, int[] ifClear, int[] ifSet, int[] out) {
    for (int i = from; i < to; i++) {
      int clear = ifClear[i];
      out[i] = clear ^ ((clear ^ ifSet[i]) & switches[i]);
    }
  }

  /** Moves a board by one row, once each way. */
  void shiftRow(int[] board, int[] later, int[] earlier) {
    shiftWords(board, perRow, later, earlier);
  }

  private void shiftWords(int[] board, int words, int[] later, int[] earlier) {
    System.arraycopy(board, from - words, later, from, to - from);
    System.arraycopy(board, from + words, earlier, from, to - from);
  }

  /** Moves a board by one column, once each way. */
  void shiftColumn(int[] board, int[] later, int[] earlier) {
    shiftWords(board, 1, later, earlier);
    for (int i = from; i < to; i++) {
      int word = board[i];
      later[i] = word << 1 | later[i] >>> 31;
      earlier[i] = word >>> 1 | earlier[i] << 31;
    }
  }

  void copy(int[] board, int[] out) {
    System.arraycopy(board, from, out, from, to - from);
  }

  boolean isEmpty(int[] board) {
    for (int i = from; i < to; i++) {
      if (board[i] != 0) {
        return false;
      }
    }
    return true;
  }

  /** Whether any count is from 1 to {@code largest}. */
  boolean hasAnyUpTo(int[][] digits, int largest) {
    for (int i = from; i < to; i++) {
      int positive = 0;
      int tooLarge = 0;
      // From the ones upwards: a higher digit that differs from that of largest overrules the rest.
      for (int d = 0; d < digits.length; d++) {
        int digit = digits[d][i];
        positive |= digit;
        tooLarge = (largest >> d & 1) == 0 ? tooLarge | digit : tooLarge & digit;
      }
      if ((largest >> digits.length == 0 ? positive & ~tooLarge : positive) != 0) {
        return true;
      }
    }
    return false;
  }
}
