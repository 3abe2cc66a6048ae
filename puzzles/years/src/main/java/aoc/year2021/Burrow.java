package aoc.year2021;

import org.jspecify.annotations.Nullable;

/**
 * A state of day 23: who waits in the hallway, and how many must still leave each room. Those that
 * are home for good are left out. With a text and a list in place of the packed fields, the day
 * took 1.5 times as long.
 *
 * @param fields three bits for each of the hallway's spaces (0 if empty, else a kind plus 1), and
 *     then three for each room's count
 */
record Burrow(long fields) {
  static final int NOBODY = -1;
  static final Burrow SORTED = new Burrow(0);
  private static final int BITS = 3;

  /** The kind that waits on a space of the hallway, or {@link #NOBODY}. */
  int at(int space) {
    return field(space) - 1;
  }

  Burrow with(int space, int kind) {
    return withField(space, kind + 1);
  }

  int leavers(int room) {
    return field(Day23.HALLWAY + room);
  }

  Burrow withLeavers(int room, int count) {
    return withField(Day23.HALLWAY + room, count);
  }

  Burrow afterLeaving(int room) {
    return withLeavers(room, leavers(room) - 1);
  }

  /** Whether the hallway is empty between two spaces, both included. */
  boolean isClear(int from, int to) {
    long between = unit(Math.max(from, to) + 1) - unit(Math.min(from, to));
    return (fields & between) == 0;
  }

  /** A record's own equals and hashCode are slow until they are compiled, and these are hot. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Burrow that && fields == that.fields;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(fields * 0x9e3779b97f4a7c15L);
  }

  private int field(int index) {
    return (int) (fields >> (BITS * index)) & ((1 << BITS) - 1);
  }

  private Burrow withField(int index, int value) {
    return new Burrow(fields + (value - field(index)) * unit(index));
  }

  private static long unit(int index) {
    return 1L << (BITS * index);
  }
}
