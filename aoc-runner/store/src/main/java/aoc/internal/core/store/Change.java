package aoc.internal.core.store;

/** What a write did. */
public enum Change {
  ADDED,
  UNCHANGED,
  REPLACED
}
