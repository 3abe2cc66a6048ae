package aoc.internal.day17.bitboards;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A table from slice cosets to counts, as {@link Adder} keeps them. A coset is written as its
 * coordinates in ascending order, and the table is a tree with one level for each. Null is the
 * table that is 0 everywhere, so an empty slice takes no room. This one holds the slices (0, 0),
 * (0, 2) and (1, 1):
 *
 * <pre>
 * root -+- 0 -+- 0  counts
 *       |     +- 2  counts
 *       +- 1 --- 1  counts
 * </pre>
 */
final class Slices {
  private static final int[][] NO_DIGITS = {};
  private static final @Nullable Slices[] NO_CHILDREN = {};

  /** At a leaf, its counts. No digits elsewhere. */
  final int[][] counts;

  /** The number of leaves. */
  final int size;

  /** The coordinate of the first child. */
  final int first;

  private final @Nullable Slices[] children;

  /** Remembers {@link #hasAnyUpTo}. Threads that race here write the same value. */
  private @Nullable Boolean light;

  Slices(int[][] counts) {
    this(counts, 1, 0, NO_CHILDREN);
  }

  private Slices(int[][] counts, int size, int first, @Nullable Slices[] children) {
    this.counts = counts;
    this.size = size;
    this.first = first;
    this.children = children;
  }

  /** The table whose one slice has this board, and 0 for all of its coordinates. */
  static Slices origin(int[] board, int coordinates) {
    Slices table = new Slices(new int[][] {board});
    for (int i = 0; i < coordinates; i++) {
      table = new Slices(NO_DIGITS, 1, 0, new Slices[] {table});
    }
    return table;
  }

  /** The table with these children, for the coordinates from {@code first} on. */
  static @Nullable Slices of(int first, @Nullable Slices[] children) {
    int size = 0;
    int from = children.length;
    int to = 0;
    for (int i = 0; i < children.length; i++) {
      Slices child = children[i];
      if (child != null) {
        size += child.size;
        from = Math.min(from, i);
        to = i + 1;
      }
    }
    if (size == 0) {
      return null;
    }
    boolean tight = to - from == children.length;
    return new Slices(
        NO_DIGITS, size, first + from, tight ? children : Arrays.copyOfRange(children, from, to));
  }

  boolean isLeaf() {
    return children.length == 0;
  }

  /** One more than the coordinate of the last child. */
  int end() {
    return first + children.length;
  }

  /** The table of the other coordinates, for the cosets whose smallest is z. */
  static @Nullable Slices child(@Nullable Slices table, int z) {
    return table == null || z < table.first || z >= table.end()
        ? null
        : table.children[z - table.first];
  }

  /**
   * The table of the other coordinates, for the cosets that have a coordinate z anywhere and none
   * below {@code least}. In the picture above, z = 2 and least = 0 leave the one coset (0). It
   * shares the counts, and most of the tree.
   */
  static @Nullable Slices without(@Nullable Slices table, int z, int least) {
    if (table == null || table.isLeaf()) {
      return null;
    }
    Slices zFirst = child(table, z);
    int from = Math.max(least, table.first);
    if (from >= z || (zFirst != null && zFirst.isLeaf())) {
      return zFirst;
    }
    @Nullable Slices[] children = new Slices[(zFirst == null ? z : zFirst.end()) - from];
    for (int smallest = from; smallest < from + children.length; smallest++) {
      children[smallest - from] =
          smallest < z ? without(child(table, smallest), z, smallest) : child(zFirst, smallest);
    }
    return of(from, children);
  }

  /** The sum of three tables. Where only one of them has anything, that part is shared. */
  static @Nullable Slices sum(
      @Nullable Slices a, @Nullable Slices b, @Nullable Slices c, Adder adder) {
    if (a == null) {
      return b == null ? c : c == null ? b : sum(b, c, null, adder);
    }
    if (b == null && c == null) {
      return a;
    }
    if (a.isLeaf()) {
      return new Slices(adder.add(a.counts, counts(b), counts(c)));
    }
    int first = Math.min(a.first, Math.min((b == null ? a : b).first, (c == null ? a : c).first));
    int end = Math.max(a.end(), Math.max((b == null ? a : b).end(), (c == null ? a : c).end()));
    @Nullable Slices[] children = new Slices[end - first];
    for (int z = first; z < end; z++) {
      children[z - first] = sum(child(a, z), child(b, z), child(c, z), adder);
    }
    return of(first, children);
  }

  private static int[][] counts(@Nullable Slices leaf) {
    return leaf == null ? NO_DIGITS : leaf.counts;
  }

  /** Whether any count is from 1 to {@code largest}, which must be the same in every call. */
  boolean hasAnyUpTo(int largest, Words words) {
    Boolean found = light;
    if (found == null) {
      found = isLeaf() && words.hasAnyUpTo(counts, largest);
      for (int i = children.length - 1; i >= 0 && !found; i--) {
        Slices child = children[i];
        found = child != null && child.hasAnyUpTo(largest, words);
      }
      light = found;
    }
    return found;
  }

  /** The board of a leaf whose counts are 0 and 1. */
  int[] board() {
    return counts[0];
  }

  void forEachBoard(Consumer<int[]> action) {
    if (isLeaf()) {
      action.accept(board());
    }
    for (Slices child : children) {
      if (child != null) {
        child.forEachBoard(action);
      }
    }
  }

  Slices mapBoards(UnaryOperator<int[]> change) {
    if (isLeaf()) {
      return new Slices(new int[][] {change.apply(board())});
    }
    @Nullable Slices[] changed = children.clone();
    for (int i = 0; i < changed.length; i++) {
      Slices child = children[i];
      changed[i] = child == null ? null : child.mapBoards(change);
    }
    return new Slices(counts, size, first, changed);
  }
}
