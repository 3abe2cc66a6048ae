package aoc.ships.api;

import java.util.Locale;

/** How the stored columns of a strip make up the whole. Column 0 is the one nearest the mirror. */
public enum Symmetry {
  /** No mirror: the stored columns are all there is. */
  ASYMMETRIC,
  /** The mirror runs through column 0. */
  ODD,
  /** The mirror runs beside column 0. */
  EVEN,
  /** The mirror runs through a column beside column 0 that is always dead. */
  GUTTER;

  /** The columns in the whole strip, when this many are stored. */
  public int fullWidth(int width) {
    return switch (this) {
      case ASYMMETRIC -> width;
      case ODD -> 2 * width - 1;
      case EVEN -> 2 * width;
      case GUTTER -> 2 * width + 1;
    };
  }

  /** The stored column that a column of the whole strip shows; negative if it is always dead. */
  public int storedColumn(int column, int width) {
    int full = fullWidth(width);
    if (column < 0 || column >= full) {
      return -1;
    }
    return this == ASYMMETRIC ? column : Math.max(column, full - 1 - column) - (full - width);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
