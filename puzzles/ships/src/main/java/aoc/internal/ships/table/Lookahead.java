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
 *
 * <p>For example, at c/3 row y of generation t has index 3y + t, and each row comes from the three
 * to its left in this table:
 *
 * <pre>
 * generation   -1                 0                 1
 *               5                 6 above           7
 *               8 grandparent     9 parent         10 candidate
 *              11 9's support    12 support        13
 *              14 9's footing    15 footing        16
 * </pre>
 *
 * <p>Rows up to 9 are placed. A candidate for 10 needs a support: a row 12 such that 6, 9 and 12
 * give it. That row must itself come from 8, 11 and 14, and the entries of row 9 already list the
 * pairs that 11 and 14 may be. The pairs that work then say what 15 may be, whatever lies below
 * them. A candidate that is left with no support, or with no footing under any, is dropped.
 */
final class Lookahead implements Choices {
  private final Interleaving layout;
  private final RowTable.Reader table;
  private final Footings footings;
  private final char[] candidates;
  private final int stride;

  /** A stack of entries: a candidate and a support in one long, then the footings as a set. */
  private long[] entries = new long[1 << 12];

  private int top;
  private Level[] levels = new Level[0];

  /** What is known at one index, as positions in {@link #entries}. */
  private static final class Level {
    /** Where the list of this index's entries begins. Those of one candidate lie together. */
    int start;

    /** Just past the list's last entry. */
    int end;

    /** The first entry of the candidate that is being tried, or is placed. */
    int chosen;

    /** Just past that candidate's entries, and so where the next candidate begins. */
    int cursor;

    /** The top of the stack once this row was placed. Trying a later row cuts it back to here. */
    int topWhenPlaced;
  }

  Lookahead(Strip strip, Interleaving layout, RowTable table) {
    this.layout = layout;
    this.table = table.new Reader();
    footings = new Footings(strip, table);
    stride = table.words + 1;
    candidates = new char[strip.size];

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
    return (long) Long.BYTES * (entries.length + 5L * levels.length);
  }

  /** The index of the row whose supports lie at this one. */
  private int supported(int index) {
    return layout.successor(index - layout.period);
  }

  /** The last row that must be placed before the list for an index can be made. */
  private int lastNeeded(int index) {
    return Math.max(supported(index), layout.predecessor(index));
  }

  private void startFromEmptyRows() {
    int first = layout.window;
    reach(first + layout.period);
    char[] block = table.block(0, 0);
    for (int i = block[0]; i < block[1]; i++) {
      Arrays.fill(entries, top + 1, top + stride, -1);
      push(0, block[i]);
    }
    for (int index = 0; index < first; index++) {
      levels[index].cursor = top;
      levels[index].end = top;
    }
    for (int index = first; index < first + layout.period; index++) {
      if (lastNeeded(index) < first) {
        makeList(new char[first], index);
      }
    }
    levels[first - 1].topWhenPlaced = top;
  }

  /** Lists the candidates for an index, and says whether there are any. */
  private boolean makeList(char[] rows, int index) {
    int parent = layout.predecessor(index);
    int above = rows[parent - layout.period];
    int count = gatherCandidates(levels[supported(index)], above, rows[parent]);
    count = keepFertile(count, rows, index);
    Level level = levels[index];
    level.start = top;
    if (count > 0) {
      char[] supports = table.block(above, rows[parent]);
      askAboutSupports(count, supports);
      int grandparent = rows[layout.predecessor(parent)];
      for (int entry = levels[parent].chosen; entry < levels[parent].cursor; entry += stride) {
        footings.produce(grandparent, (char) entries[entry], entries, entry + 1);
      }
      pushSurvivors(count, supports);
    }
    level.end = top;
    return level.end > level.start;
  }

  /** The supports of a placed row, as far as the parent can turn into them. */
  private int gatherCandidates(Level source, int above, int parent) {
    long[] producible = table.images(above, parent);
    int at = table.imageAt(parent);
    int count = 0;
    for (int entry = source.chosen; entry < source.cursor; entry += stride) {
      char row = (char) entries[entry];
      candidates[count] = row;
      count += (int) (producible[at + (row >> 6)] >>> row) & 1;
    }
    return count;
  }

  /** Keeps the candidates that can turn into a row that their next generation may be, if known. */
  private int keepFertile(int count, char[] rows, int index) {
    int source = supported(layout.successor(index));
    if (source >= index || lastNeeded(source) >= lastNeeded(index)) {
      return count;
    }
    boolean placed = source <= lastNeeded(index);
    int from = placed ? levels[source].chosen : levels[source].start;
    int to = placed ? levels[source].cursor : levels[source].end;
    int kept = 0;
    for (int c = 0; c < count; c++) {
      long[] producible = table.images(rows[index - layout.period], candidates[c]);
      int at = table.imageAt(candidates[c]);
      long any = 0;
      for (int entry = from; entry < to && (any & 1) == 0; entry += stride) {
        char row = (char) entries[entry];
        any = producible[at + (row >> 6)] >>> row;
      }
      candidates[kept] = candidates[c];
      kept += (int) any & 1;
    }
    return kept;
  }

  private void askAboutSupports(int count, char[] supports) {
    footings.clear();
    for (int c = 0; c < count; c++) {
      for (int i = supports[candidates[c]], end = supports[candidates[c] + 1]; i < end; i++) {
        footings.askAbout(supports[i]);
      }
    }
  }

  private void pushSurvivors(int count, char[] supports) {
    for (int c = 0; c < count; c++) {
      for (int i = supports[candidates[c]], end = supports[candidates[c] + 1]; i < end; i++) {
        if (footings.copy(supports[i], entries, top + 1)) {
          push(candidates[c], supports[i]);
        }
      }
    }
  }

  /** Completes the entry whose footings are in place, and leaves room for another. */
  private void push(int candidate, int support) {
    entries[top] = (long) candidate << 32 | support;
    top += stride;
    if (top + stride > entries.length) {
      entries = Arrays.copyOf(entries, 2 * entries.length);
    }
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
