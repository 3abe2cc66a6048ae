package aoc.internal.ships.table;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * A depth-first search, put aside: all that lies below a path, then the untried rows at each index
 * on the way back to {@code base}. The one form serves for queueing, sharing and checkpoints.
 */
final class Branch {
  private static final int BYTES_BESIDE_ROWS = 48;

  final char[] path;
  final int base;

  /** The last row tried just below the path, or {@link Choices#NONE}. */
  final int lastTried;

  Branch(char[] path, int base, int lastTried) {
    this.path = path;
    this.base = base;
    this.lastTried = lastTried;
  }

  long bytes() {
    return (long) Character.BYTES * path.length + BYTES_BESIDE_ROWS;
  }

  void write(DataOutput out) throws IOException {
    out.writeInt(path.length);
    out.writeChars(new String(path));
    out.writeInt(base);
    out.writeInt(lastTried);
  }

  static Branch read(DataInput in) throws IOException {
    char[] path = new char[in.readInt()];
    for (int i = 0; i < path.length; i++) {
      path[i] = in.readChar();
    }
    return new Branch(path, in.readInt(), in.readInt());
  }
}
