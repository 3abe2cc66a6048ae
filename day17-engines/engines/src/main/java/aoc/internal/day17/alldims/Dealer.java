package aoc.internal.day17.alldims;

import static aoc.internal.day17.alldims.Diagrams.ZERO;
import static aoc.internal.day17.alldims.Memo.MISSING;

import java.util.Arrays;

/**
 * Sums a table of diagrams over all ways to deal some coordinates between two moves: one row down,
 * or one column to the right. Row x and column m of the result are for m coordinates that start at
 * row x and column 0:
 *
 * <pre>
 * table     row 0 of the result
 * p q r     m = 0:  p
 * s t       m = 1:  s + q
 * u         m = 2:  u + 2 t + r
 * </pre>
 *
 * <p>As in Pascal's triangle, each further coordinate replaces every entry with the sum of the one
 * below it and the one to its right. Counts saturate, so the table soon stops changing, and that
 * last state holds for every larger m. This is why a finite diagram covers every dimension.
 */
final class Dealer {
  private static final int MEMO_BITS = 12;

  private final Diagrams store;
  private final Algebra algebra;
  private final Memo memo = new Memo(MEMO_BITS);

  /** The table, row after row. Its last row and its last column stand for all further ones. */
  private int[] entries = {};

  /** Its column 0, after 0, 1, 2, ... coordinates. */
  private int[] history = {};

  Dealer(Diagrams store, Algebra algebra) {
    this.store = store;
    this.algebra = algebra;
  }

  /** Call this when the store has been cleared. */
  void forget() {
    memo.clear();
  }

  /** The result, where a move to the right can be made in 1 or 2 ways. */
  int deal(int table, int waysRight) {
    if (table == ZERO) {
      return ZERO;
    }
    int known = memo.get(table, waysRight, 0);
    if (known != MISSING) {
      return known;
    }
    int height = store.length(table);
    int width = unpack(table);
    int filled = 0;
    do {
      if (history.length < filled + height) {
        history = Arrays.copyOf(history, 2 * (filled + height));
      }
      for (int x = 0; x < height; x++) {
        history[filled++] = entries[x * width];
      }
    } while (dealOne(height, width, waysRight));
    return memo.put(table, waysRight, 0, packHistory(height, filled));
  }

  /** Fills the entries, and returns the length of a row. */
  private int unpack(int table) {
    int height = store.length(table);
    int width = 0;
    for (int x = 0; x < height; x++) {
      width = Math.max(width, store.length(store.child(table, x)));
    }
    if (entries.length < height * width) {
      entries = new int[2 * height * width];
    }
    for (int x = 0; x < height; x++) {
      int row = store.child(table, x);
      for (int y = 0; y < width; y++) {
        entries[x * width + y] = store.child(row, y);
      }
    }
    return width;
  }

  /** Deals one more coordinate, and tells whether that changed anything. */
  private boolean dealOne(int height, int width, int waysRight) {
    boolean changed = false;
    for (int x = 0, i = 0; x < height; x++) {
      for (int y = 0; y < width; y++, i++) {
        int below = entries[x + 1 < height ? i + width : i];
        int right = entries[y + 1 < width ? i + 1 : i];
        int sum = algebra.add(below, waysRight == 1 ? right : algebra.add(right, right));
        changed |= sum != entries[i];
        entries[i] = sum;
      }
    }
    return changed;
  }

  private int packHistory(int height, int filled) {
    int tableMark = store.mark();
    for (int x = 0; x < height; x++) {
      int rowMark = store.mark();
      for (int i = x; i < filled; i += height) {
        store.push(history[i]);
      }
      store.push(store.node(rowMark));
    }
    return store.node(tableMark);
  }
}
