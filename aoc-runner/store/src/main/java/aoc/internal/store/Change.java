package aoc.internal.store;

/** What a write did. */
public enum Change {
  ADDED,
  UNCHANGED,
  REPLACED
}
