package aoc.mosaic.api;

import java.util.Arrays;

/** Cells that must hold each colour an exact number of times. Immutable. */
public final class Group {
  private final String name;
  private final int[] cells;
  private final int[] quota;

  private Group(String name, int[] cells, int[] quota) {
    this.name = name;
    this.cells = cells;
    this.quota = quota;
  }

  /** A group of distinct cells, with one quota per colour. The quotas must add up to its size. */
  public static Group of(String name, int[] cells, int[] quota) {
    if (Arrays.stream(cells).distinct().count() != cells.length) {
      throw new IllegalArgumentException(name + " holds a cell twice");
    }
    if (Arrays.stream(quota).anyMatch(count -> count < 0)
        || Arrays.stream(quota).asLongStream().sum() != cells.length) {
      throw new IllegalArgumentException("the quotas of " + name + " do not add up to its size");
    }
    return new Group(name, cells.clone(), quota.clone());
  }

  /** What messages call it, such as "row 3". */
  public String name() {
    return name;
  }

  /** A copy of its cells. */
  public int[] cells() {
    return cells.clone();
  }

  /** A copy of its quotas, by colour. */
  public int[] quota() {
    return quota.clone();
  }
}
