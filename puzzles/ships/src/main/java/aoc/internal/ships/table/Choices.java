package aoc.internal.ships.table;

/**
 * The rows that may come next along a path, one list for each index. A list holds until an earlier
 * row is placed anew, and may leave out only rows that no ship continues with. For one thread.
 */
interface Choices {
  /** What {@link #next} returns after the last row. */
  int NONE = -1;

  /** Goes to the start of the list for an index. All earlier rows must be placed. */
  void open(char[] rows, int index);

  /** Whether the list has rows left. */
  boolean hasNext(int index);

  /** The next row in the list, or {@link #NONE}. The order depends on the path alone. */
  int next(int index);

  /** Takes up {@code rows[index]}, which {@link #next} just gave; false if it is a dead end. */
  boolean place(char[] rows, int index);

  /** The memory taken, which grows with the path. */
  long bytes();
}
