package aoc.internal.day17.alldims;

/** A rectangle of diagrams, row after row, whose top left cell is at (left, top). */
final class Plane {
  final int left;
  final int top;
  final int width;
  final int height;
  final int[] cells;

  Plane(int left, int top, int width, int height, int[] cells) {
    this.left = left;
    this.top = top;
    this.width = width;
    this.height = height;
    this.cells = cells;
  }

  /** The smallest plane that holds the cells that are not zero, with a margin around them. */
  Plane framed(int margin) {
    int minX = width;
    int minY = height;
    int maxX = -1;
    int maxY = -1;
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        if (cells[y * width + x] != Diagrams.ZERO) {
          minX = Math.min(minX, x);
          minY = Math.min(minY, y);
          maxX = Math.max(maxX, x);
          maxY = y;
        }
      }
    }
    if (maxX < 0) {
      return new Plane(0, 0, 0, 0, new int[0]);
    }
    int newWidth = maxX - minX + 1 + 2 * margin;
    int newHeight = maxY - minY + 1 + 2 * margin;
    int[] framed = new int[Math.multiplyExact(newWidth, newHeight)];
    for (int y = minY; y <= maxY; y++) {
      System.arraycopy(
          cells,
          y * width + minX,
          framed,
          (y - minY + margin) * newWidth + margin,
          maxX - minX + 1);
    }
    return new Plane(left + minX - margin, top + minY - margin, newWidth, newHeight, framed);
  }

  /** A copy of the columns from one index to just before another. */
  Plane columns(int from, int to) {
    int[] kept = new int[(to - from) * height];
    for (int y = 0; y < height; y++) {
      System.arraycopy(cells, y * width + from, kept, y * (to - from), to - from);
    }
    return new Plane(left + from, top, to - from, height, kept);
  }

  /** Overwrites some columns with those of a plane that is as high. */
  void paste(Plane columns) {
    for (int y = 0; y < height; y++) {
      System.arraycopy(
          columns.cells, y * columns.width, cells, y * width + columns.left - left, columns.width);
    }
  }

  /** The same rectangle with other cells. */
  Plane with(int[] others) {
    return new Plane(left, top, width, height, others);
  }
}
