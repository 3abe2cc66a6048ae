package aoc.internal.day17.bitboards;

import aoc.day17.api.Seed;

/**
 * The shape that all boards have for some cycles: rows of whole words, with x = 0 in the lowest
 * bit. The pattern starts inside an empty margin, as wide as those cycles are many. So a cube at
 * the edge is inactive whenever it is read, and a shift may run on into the next row. One more row
 * above and below stays empty, for the shifts to read.
 */
record Frame(int wordsPerRow, int rows, int margin) {
  /** A rectangle of cubes within a frame. */
  record Box(int left, int top, int width, int height) {}

  /** The smallest frame that holds a rectangle and a margin on every side. */
  static Frame around(int width, int height, int margin) {
    int wordsPerRow = (width + 2 * margin + Integer.SIZE - 1) / Integer.SIZE;
    return new Frame(wordsPerRow, height + 2 * margin + 2, margin);
  }

  /**
   * The length of a board. With the 4 words of an array's header it is a multiple of 16, so boards
   * that are made one after another are aligned alike for vector instructions.
   */
  int words() {
    return (wordsPerRow * rows + 19) / 16 * 16 - 4;
  }

  /** The rows that the pattern can reach in this many cycles. */
  Words reach(int cycles) {
    int emptyRows = margin - cycles + 1;
    return new Words(emptyRows * wordsPerRow, (rows - emptyRows) * wordsPerRow, wordsPerRow);
  }

  /** The board of a seed, in a frame with no margin. */
  int[] draw(Seed seed) {
    int[] board = new int[words()];
    for (int y = 0; y < seed.height(); y++) {
      for (int x = 0; x < seed.width(); x++) {
        board[(y + 1) * wordsPerRow + x / Integer.SIZE] |= (seed.isActive(x, y) ? 1 : 0) << x;
      }
    }
    return board;
  }

  /** The smallest rectangle that holds all that is active in a table of boards. */
  Box bounds(Slices active) {
    int[] union = new int[words()];
    Words all = reach(margin);
    active.forEachBoard(board -> all.or(board, board, union));
    int left = Integer.MAX_VALUE;
    int right = 0;
    int top = rows;
    int bottom = 0;
    for (int i = 0; i < union.length; i++) {
      if (union[i] != 0) {
        int x = i % wordsPerRow * Integer.SIZE;
        left = Math.min(left, x + Integer.numberOfTrailingZeros(union[i]));
        right = Math.max(right, x + Integer.SIZE - Integer.numberOfLeadingZeros(union[i]));
        top = Math.min(top, i / wordsPerRow);
        bottom = i / wordsPerRow + 1;
      }
    }
    return new Box(left, top, right - left, bottom - top);
  }

  /** Copies a board that is empty outside a box to just inside the margin of another frame. */
  int[] move(int[] board, Box box, Frame to) {
    int[] moved = new int[to.words()];
    int skipped = Math.floorDiv(box.left - to.margin, Integer.SIZE);
    int bits = Math.floorMod(box.left - to.margin, Integer.SIZE);
    for (int y = 0; y < box.height; y++) {
      int row = (box.top + y) * wordsPerRow;
      int out = (to.margin + 1 + y) * to.wordsPerRow;
      int low = word(board, row, skipped);
      for (int i = 0; i < to.wordsPerRow; i++) {
        int high = word(board, row, skipped + i + 1);
        // The shift is split in two, since a shift by 32 would do nothing.
        moved[out + i] = low >>> bits | high << 1 << ~bits;
        low = high;
      }
    }
    return moved;
  }

  private int word(int[] board, int row, int i) {
    return i >= 0 && i < wordsPerRow ? board[row + i] : 0;
  }
}
