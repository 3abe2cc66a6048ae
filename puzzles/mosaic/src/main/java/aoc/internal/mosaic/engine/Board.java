package aoc.internal.mosaic.engine;

import aoc.mosaic.api.Move;
import aoc.mosaic.api.RuleSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A partly coloured grid that knows which colours are still open to each cell, and can take moves
 * back.
 *
 * <p>A move closes the colours that it bans, and its own colour in every group that it satisfies. A
 * move is <em>forced</em> if a cell has one colour open, or a group has just as many places for a
 * colour as it needs. With fewer, the board is at a <em>dead end</em>. All of this follows from the
 * rules alone, so no solution is ever lost.
 */
public final class Board {
  private final Layout layout;
  private final int colours;

  /** By cell: its open colours as bits; none once it is filled. */
  private final long[] open;

  private final boolean[] filled;

  /** By tally: how many more cells it needs, and how many empty cells could still serve. */
  private final int[] needed;

  private final int[] places;

  /** By group: its empty cells. */
  private final int[] vacancies;

  /** The slots taken, in order, and the size of the trail before each. */
  private final int[] moves;

  private final int[] trailMarks;
  private int depth;

  /** The slots closed, in order. */
  private final int[] trail;

  private int trailSize;

  /** Cells, and complemented tallies, that may force a move. */
  private int[] suspects = new int[64];

  private int suspectCount;
  private boolean deadEnd;

  /** A board with the rules' fixed cells as its first moves. */
  public Board(RuleSet rules) {
    this(new Layout(rules));
  }

  Board(Layout layout) {
    this.layout = layout;
    colours = layout.colours;
    open = new long[layout.cells];
    Arrays.fill(open, (1L << colours) - 1);
    filled = new boolean[layout.cells];
    needed = layout.quota.clone();
    vacancies = Arrays.stream(layout.members).mapToInt(cells -> cells.length).toArray();
    places = new int[needed.length];
    Arrays.setAll(places, tally -> vacancies[tally / colours]);
    moves = new int[layout.cells];
    trailMarks = new int[layout.cells];
    trail = new int[layout.cells * colours];
    for (int tally = 0; tally < needed.length; tally++) {
      if (needed[tally] == 0) {
        closeInGroup(tally / colours, tally % colours);
      }
    }
    for (int cell = 0; colours == 1 && cell < layout.cells; cell++) {
      suspect(cell);
    }
    for (Move move : layout.rules.fixed()) {
      if (isOpen(move.cell(), move.colour())) {
        place(move.cell(), move.colour());
      } else {
        deadEnd = true;
      }
    }
  }

  /** The colours that an empty cell could take without breaking a ban or exceeding a quota. */
  public long open(int cell) {
    return open[cell];
  }

  /** The groups that a cell is in, by their position in the rules. */
  public int[] groupsOf(int cell) {
    return layout.groupsOf[cell].clone();
  }

  /** How many more cells of a colour a group needs. */
  public int needed(int group, int colour) {
    return needed[group * colours + colour];
  }

  /** How much a colour is wanted in a cell: the product of what the cell's groups still need. */
  public double weight(int cell, int colour) {
    double product = 1;
    for (int group : layout.groupsOf[cell]) {
      product *= needed(group, colour);
    }
    return product;
  }

  /** Whether one colour is open to a cell. */
  public boolean isOpen(int cell, int colour) {
    return (open[cell] >>> colour & 1) != 0;
  }

  int vacancies(int group) {
    return vacancies[group];
  }

  int depth() {
    return depth;
  }

  boolean isFull() {
    return depth == layout.cells;
  }

  boolean isDeadEnd() {
    return deadEnd;
  }

  List<Move> moves() {
    List<Move> list = new ArrayList<>(depth);
    for (int i = 0; i < depth; i++) {
      list.add(new Move(moves[i] / colours, moves[i] % colours));
    }
    return list;
  }

  /** Gives a cell one of its open colours. */
  void place(int cell, int colour) {
    trailMarks[depth] = trailSize;
    moves[depth++] = cell * colours + colour;
    filled[cell] = true;
    for (int group : layout.groupsOf[cell]) {
      needed[group * colours + colour]--;
      vacancies[group]--;
    }
    for (long rest = open[cell]; rest != 0; rest &= rest - 1) {
      close(cell, Long.numberOfTrailingZeros(rest));
    }
    for (int rival : layout.rivals[cell * colours + colour]) {
      close(rival / colours, rival % colours);
    }
    for (int group : layout.groupsOf[cell]) {
      if (needed(group, colour) == 0) {
        closeInGroup(group, colour);
      }
    }
  }

  /** Makes forced moves until there are none, or the board is at a dead end. */
  void makeForcedMoves() {
    while (suspectCount > 0 && !deadEnd) {
      int suspect = suspects[--suspectCount];
      if (suspect < 0) {
        fillPlaces(~suspect / colours, ~suspect % colours);
      } else if (!filled[suspect]) {
        place(suspect, Long.numberOfTrailingZeros(open[suspect]));
      }
    }
  }

  /** Goes back to a depth at which the board had no forced move and was not at a dead end. */
  void rewind(int target) {
    while (depth > target) {
      int cell = moves[--depth] / colours;
      filled[cell] = false;
      for (int group : layout.groupsOf[cell]) {
        needed[group * colours + moves[depth] % colours]++;
        vacancies[group]++;
      }
      while (trailSize > trailMarks[depth]) {
        int slot = trail[--trailSize];
        reopen(slot / colours, slot % colours);
      }
    }
    suspectCount = 0;
    deadEnd = false;
  }

  private void fillPlaces(int group, int colour) {
    for (int cell : layout.members[group]) {
      if (!deadEnd && isOpen(cell, colour)) {
        place(cell, colour);
      }
    }
  }

  private void closeInGroup(int group, int colour) {
    for (int cell : layout.members[group]) {
      close(cell, colour);
    }
  }

  private void close(int cell, int colour) {
    if (!isOpen(cell, colour)) {
      return;
    }
    open[cell] &= ~(1L << colour);
    trail[trailSize++] = cell * colours + colour;
    if (!filled[cell] && Long.bitCount(open[cell]) <= 1) {
      deadEnd |= open[cell] == 0;
      suspect(cell);
    }
    for (int group : layout.groupsOf[cell]) {
      int tally = group * colours + colour;
      if (--places[tally] <= needed[tally] && needed[tally] > 0) {
        deadEnd |= places[tally] < needed[tally];
        suspect(~tally);
      }
    }
  }

  private void reopen(int cell, int colour) {
    open[cell] |= 1L << colour;
    for (int group : layout.groupsOf[cell]) {
      places[group * colours + colour]++;
    }
  }

  private void suspect(int cellOrTally) {
    if (suspectCount == suspects.length) {
      suspects = Arrays.copyOf(suspects, 2 * suspectCount);
    }
    suspects[suspectCount++] = cellOrTally;
  }
}
