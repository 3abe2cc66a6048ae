package aoc.internal.ships.table;

import aoc.ships.api.Search;

/** How a search's memory bound is shared out, in bytes. The table gets what the others leave. */
record MemoryPlan(Search search) {
  /** The least bound that works: the table's index and the walkers' scratch take at most half. */
  long least() {
    return 2 * (RowTable.indexBytes(search.width()) + scratch()) + (1 << 20);
  }

  /** Narrow strips have few states, and a larger cache would only be slower to clear. */
  long seenStates() {
    return Math.min(search.memory() / 16, 1L << Math.min(28, 16 + search.width()));
  }

  long merges() {
    return search.wanted() > 1 ? search.memory() / 16 : 0;
  }

  long agenda() {
    return search.memory() / 16;
  }

  long walkers() {
    return scratch() + search.memory() / 16;
  }

  long table() {
    return search.memory() - seenStates() - merges() - agenda() - walkers();
  }

  /** Room in each walker for a few of the longest lists there can be. */
  private long scratch() {
    long longestList = Long.BYTES * (RowTable.words(search.width()) + 1L) * (1L << search.width());
    return search.threads() * (8 * longestList + (1 << 16));
  }
}
