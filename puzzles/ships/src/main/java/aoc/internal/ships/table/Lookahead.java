package aoc.internal.ships.table;

import java.util.Arrays;

/**
 * Next rows that can still be produced, three rows of space further down.
 *
 * <p>A row must come from its parent, the same row one generation earlier, together with the rows
 * above and below the parent. The one below is not chosen yet; call each row that would do there a
 * <i>support</i>. A support must be produced in turn, from a support of the parent and some row
 * below that, a <i>footing</i>. And a footing must be a possible result of the generation before.
 *
 * <p>So every candidate carries its supports, each with the set of footings that may lie under it.
 * One generation's are computed from the last one's, so nothing is looked up twice, and what any
 * ancestor ruled out stays ruled out. The supports of a placed row are also exactly the candidates
 * for the index where they lie. A list is made as soon as the two rows that it depends on are
 * placed, which for k > 1 finds a dead end some rows before the search would get there.
 */
final class Lookahead implements Choices {
  /** A support that can be produced in this many ways is taken to allow any footing. */
  private static final int WAYS_ENOUGH = 128;

  private final Interleaving layout;
  private final RowTable.Reader outer;
  private final RowTable.Reader inner;
  private final int words;
  private final int stride;

  /** A stack of entries: a candidate and a support in one long, then the footings as a set. */
  private long[] entries = new long[1 << 12];

  private int top;
  private Level[] levels = new Level[0];

  // Scratch for the list being made. The last two are indexed by support.
  private final char[] candidates;
  private final long[] undecided;
  private final int[] ways;
  private final long[] footings;

  /** What is known at one index, as positions in {@link #entries}. */
  private static final class Level {
    int start;
    int end;
    int chosen;
    int cursor;
    int topWhenPlaced;
  }

  Lookahead(Strip strip, Interleaving layout, RowTable table) {
    this.layout = layout;
    outer = table.new Reader();
    inner = table.new Reader();
    words = table.words;
    stride = words + 1;
    candidates = new char[strip.size];
    undecided = new long[words];
    ways = new int[strip.size];
    footings = new long[strip.size * words];
    startFromEmptyRows();
  }

  @Override
  public void open(char[] rows, int index) {
    levels[index].cursor = levels[index].start;
  }

  @Override
  public boolean hasNext(int index) {
    return levels[index].cursor < levels[index].end;
  }

  @Override
  public int next(int index) {
    Level level = levels[index];
    if (level.cursor == level.end) {
      return NONE;
    }
    level.chosen = level.cursor;
    int row = candidateAt(level.chosen);
    do {
      level.cursor += stride;
    } while (level.cursor < level.end && candidateAt(level.cursor) == row);
    return row;
  }

  @Override
  public boolean place(char[] rows, int index) {
    reach(index + layout.period);
    top = levels[index - 1].topWhenPlaced;
    int child = layout.successor(index);
    int supporting = layout.predecessor(index) + layout.period;
    boolean viable =
        (supported(child) > index || makeList(rows, child))
            && (layout.predecessor(supporting) >= index || makeList(rows, supporting));
    levels[index].topWhenPlaced = top;
    return viable;
  }

  @Override
  public long bytes() {
    return (long) Long.BYTES * (entries.length + footings.length + 5L * levels.length);
  }

  /** The index of the row whose supports lie at this one. */
  private int supported(int index) {
    return layout.successor(index - layout.period);
  }

  private void startFromEmptyRows() {
    int first = layout.window;
    reach(first + layout.period);
    char[] block = outer.block(0, 0);
    for (int i = block[0]; i < block[1]; i++) {
      ways[block[i]] = WAYS_ENOUGH;
      push(0, block[i]);
    }
    for (int index = 0; index < first; index++) {
      levels[index].cursor = top;
    }
    for (int index = first; index < first + layout.period; index++) {
      if (Math.max(supported(index), layout.predecessor(index)) < first) {
        makeList(new char[first], index);
      }
    }
    levels[first - 1].topWhenPlaced = top;
  }

  /** Lists the candidates for an index, and says whether there are any. */
  private boolean makeList(char[] rows, int index) {
    int parent = layout.predecessor(index);
    int above = rows[parent - layout.period];
    int count = gatherCandidates(levels[supported(index)], outer.image(above, rows[parent]));
    Level level = levels[index];
    level.start = top;
    if (count > 0) {
      char[] supports = outer.block(above, rows[parent]);
      markUndecided(count, supports);
      int grandparent = rows[layout.predecessor(parent)];
      for (int entry = levels[parent].chosen; entry < levels[parent].cursor; entry += stride) {
        produceSupports(grandparent, entry);
      }
      pushSurvivors(count, supports);
    }
    level.end = top;
    return level.end > level.start;
  }

  private int gatherCandidates(Level source, long[] producible) {
    int count = 0;
    for (int entry = source.chosen; entry < source.cursor; entry += stride) {
      char row = (char) entries[entry];
      candidates[count] = row;
      count += (int) (producible[row >> 6] >>> row) & 1;
    }
    return count;
  }

  private void markUndecided(int count, char[] supports) {
    Arrays.fill(undecided, 0);
    for (int c = 0; c < count; c++) {
      for (int i = supports[candidates[c]], end = supports[candidates[c] + 1]; i < end; i++) {
        int support = supports[i];
        undecided[support >> 6] |= 1L << support;
        ways[support] = 0;
      }
    }
  }

  /** Finds the ways in which one entry of the parent produces each undecided support. */
  private void produceSupports(int grandparent, int entry) {
    int middle = (char) entries[entry];
    long[] producible = outer.image(grandparent, middle);
    for (int word = 0; word < words; word++) {
      for (long rest = undecided[word] & producible[word]; rest != 0; rest &= rest - 1) {
        int support = word << 6 | Long.numberOfTrailingZeros(rest);
        char[] block = inner.block(grandparent, middle);
        for (int i = block[support], end = block[support + 1]; i < end; i++) {
          int footing = block[i];
          if ((entries[entry + 1 + (footing >> 6)] >>> footing & 1) != 0) {
            allow(support, inner.image(middle, footing));
          }
        }
        if (ways[support] >= WAYS_ENOUGH) {
          undecided[word] &= ~(1L << support);
        }
      }
    }
  }

  private void allow(int support, long[] more) {
    long keep = ways[support]++ == 0 ? 0 : -1;
    for (int word = 0, at = support * words; word < more.length; word++) {
      footings[at + word] = (footings[at + word] & keep) | more[word];
    }
  }

  private void pushSurvivors(int count, char[] supports) {
    for (int c = 0; c < count; c++) {
      for (int i = supports[candidates[c]], end = supports[candidates[c] + 1]; i < end; i++) {
        if (ways[supports[i]] > 0) {
          push(candidates[c], supports[i]);
        }
      }
    }
  }

  private void push(int candidate, int support) {
    if (top + stride > entries.length) {
      entries = Arrays.copyOf(entries, 2 * entries.length);
    }
    long saturated = ways[support] >= WAYS_ENOUGH ? -1 : 0;
    long any = 0;
    for (int word = 0; word < words; word++) {
      long allowed = footings[support * words + word] | saturated;
      entries[top + 1 + word] = allowed;
      any |= allowed;
    }
    entries[top] = (long) candidate << 32 | support;
    top += any == 0 ? 0 : stride;
  }

  private int candidateAt(int entry) {
    return (int) (entries[entry] >> 32);
  }

  private void reach(int index) {
    int known = levels.length;
    if (index >= known) {
      levels = Arrays.copyOf(levels, 2 * index);
      for (int i = known; i < levels.length; i++) {
        levels[i] = new Level();
      }
    }
  }
}
