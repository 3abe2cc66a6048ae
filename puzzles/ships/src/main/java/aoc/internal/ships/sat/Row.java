package aoc.internal.ships.sat;

/** A row of the flat picture: bit i is the cell in column {@code shift + i}. */
record Row(long bits, int shift) {
  /** The same cells, starting from the first live one. */
  static Row trimmed(long bits, int shift) {
    int empty = Long.numberOfTrailingZeros(bits);
    return bits == 0 ? new Row(0, 0) : new Row(bits >>> empty, shift + empty);
  }

  /** The columns from {@code shift} to the last live cell. */
  int breadth() {
    return Long.SIZE - Long.numberOfLeadingZeros(bits);
  }
}
