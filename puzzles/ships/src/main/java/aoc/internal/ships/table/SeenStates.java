package aoc.internal.ships.table;

import java.util.Arrays;

/**
 * States that some thread has taken on. A newer state may push an older one out, which costs only
 * time; whole keys are compared, since a false match would make the verdict "none" false.
 */
final class SeenStates {
  private static final int LOCKS = 1 << 10;

  private final Interleaving layout;
  private final int slots;

  /** Each slot is a state's rows, then its phase. No state is all empty, as an unused slot is. */
  private final char[] keys;

  private final Object[] locks = new Object[LOCKS];

  SeenStates(Interleaving layout, long bytes) {
    this.layout = layout;
    slots = (int) Math.max(1, bytes / (Character.BYTES * (layout.window + 1L)));
    keys = new char[slots * (layout.window + 1)];
    for (int i = 0; i < LOCKS; i++) {
      locks[i] = new Object();
    }
  }

  /** Records the state at the end of a path; false if it was there already. */
  boolean add(char[] rows, int length) {
    int window = layout.window;
    int phase = layout.phase(length);
    int slot = slot(rows, length);
    int at = slot * (window + 1);
    synchronized (locks[slot % LOCKS]) {
      if (keys[at + window] == phase
          && Arrays.equals(keys, at, at + window, rows, length - window, length)) {
        return false;
      }
      System.arraycopy(rows, length - window, keys, at, window);
      keys[at + window] = (char) phase;
      return true;
    }
  }

  /** Drops the state at the end of a path, or whatever has taken its place. */
  void forget(char[] rows, int length) {
    int slot = slot(rows, length);
    synchronized (locks[slot % LOCKS]) {
      Arrays.fill(keys, slot * (layout.window + 1), (slot + 1) * (layout.window + 1), (char) 0);
    }
  }

  private int slot(char[] rows, int length) {
    long hash = layout.phase(length);
    for (int i = length - layout.window; i < length; i++) {
      hash = (hash + rows[i]) * 0x9E3779B97F4A7C15L;
    }
    return (int) (((hash >>> 32) * slots) >>> 32);
  }
}
