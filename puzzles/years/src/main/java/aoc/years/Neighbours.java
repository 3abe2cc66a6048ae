package aoc.years;

import java.util.Arrays;

/**
 * Counts, for all {@link Tiles} at once, how many of the eight around each are in a set. A count is
 * kept as a tally: the tiles with at least one such neighbour, with at least two, and so on to
 * four. The set must keep off the rim, where a column's end lies next to the following one's start.
 */
public final class Neighbours {
  private final Tiles tiles;
  private final long[] one;
  private final long[] two;
  private final long[] three;
  private final long[] four;
  private final long[] inColumn;
  private final long[] beside;

  public Neighbours(Tiles tiles) {
    this.tiles = tiles;
    one = tiles.none();
    two = tiles.none();
    three = tiles.none();
    four = tiles.none();
    inColumn = tiles.none();
    beside = tiles.none();
  }

  /** Counts anew, in place of the last count. */
  public void count(long[] set) {
    Arrays.fill(one, 0);
    Arrays.fill(two, 0);
    Arrays.fill(three, 0);
    Arrays.fill(four, 0);
    tallyBothSides(set);
    for (int step = -1; step <= 1; step += 2) {
      Tiles.shift(set, step, inColumn);
      tally(inColumn);
      tallyBothSides(inColumn);
    }
  }

  /** One word of the set of tiles that have at least so many neighbours, from 1 to 4. */
  public long atLeast(int count, int word) {
    return (count == 1 ? one : count == 2 ? two : count == 3 ? three : four)[word];
  }

  private void tallyBothSides(long[] set) {
    Tiles.shift(set, tiles.height(), beside);
    tally(beside);
    Tiles.shift(set, -tiles.height(), beside);
    tally(beside);
  }

  private void tally(long[] set) {
    for (int i = 0; i < set.length; i++) {
      four[i] |= three[i] & set[i];
      three[i] |= two[i] & set[i];
      two[i] |= one[i] & set[i];
      one[i] |= set[i];
    }
  }
}
