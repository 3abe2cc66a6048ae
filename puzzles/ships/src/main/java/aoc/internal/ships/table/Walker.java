package aoc.internal.ships.table;

import static aoc.internal.ships.table.Choices.NONE;

import aoc.ships.api.Monitor;
import java.util.Arrays;

/**
 * One thread's depth-first search.
 *
 * <p>It skips a state only if some branch has that state to search in full. So every state that the
 * empty one leads to is searched somewhere, and an empty agenda proves that no ship was missed.
 */
final class Walker {
  private static final int NODES_BETWEEN_COUNTS = 1 << 10;

  private final Strip strip;
  private final Interleaving layout;
  private final Choices choices;
  private final SeenStates seen;
  private final Merges merges;
  private final Agenda agenda;
  private final Monitor monitor;

  /** The path: the first {@link #length} rows are placed. */
  private char[] rows;

  private int length;
  private int base;
  private int longest;
  private int uncounted;

  Walker(
      Strip strip,
      Interleaving layout,
      Choices choices,
      SeenStates seen,
      Merges merges,
      Agenda agenda,
      Monitor monitor) {
    this.strip = strip;
    this.layout = layout;
    this.choices = choices;
    this.seen = seen;
    this.merges = merges;
    this.agenda = agenda;
    this.monitor = monitor;
    length = layout.window;
    rows = new char[length + 1];
  }

  /** Searches branches until the agenda is empty or halted. */
  void work() throws InterruptedException {
    for (Branch branch; (branch = agenda.take()) != null; ) {
      int horizon = agenda.horizon();
      resume(branch, horizon);
      search(horizon);
      count();
      agenda.done();
    }
  }

  /** The memory taken, as another thread may roughly see it. */
  long bytes() {
    return choices.bytes();
  }

  private void search(int horizon) {
    while (length >= base) {
      int row = choices.next(length);
      if (row == NONE) {
        length--;
        continue;
      }
      int index = length;
      if (tryRow(row)) {
        descend(horizon);
      }
      if (++uncounted == NODES_BETWEEN_COUNTS) {
        count();
      }
      if (agenda.wantsAttention() && length >= base) {
        attend(length > index ? NONE : rows[length]);
      }
    }
  }

  private boolean tryRow(int row) {
    rows[length] = (char) row;
    // A ship starts at its first live row, and one of a mirror pair is enough.
    if (length == layout.window && (row == 0 || strip.mirrorsEarlierStart(row))) {
      return false;
    }
    return choices.place(rows, length);
  }

  private void descend(int horizon) {
    if (endsShip(length + 1)) {
      reportShip(length);
    } else if (!layout.endsInState(length + 1) || seen.add(rows, length + 1)) {
      if (length >= longest) {
        longest = length + 1;
        monitor.partial(strip.picture(rows, longest, layout.period), longest - layout.window);
      }
      if (length + 1 < horizon) {
        choices.open(rows, ++length);
      } else if (!repeatsAncestor(length + 1)) {
        postpone();
      }
    } else {
      merges.add(rows, length + 1);
      tryShortEnding();
    }
  }

  /** A known state is another branch's to search, but with this front its ending is a new ship. */
  private void tryShortEnding() {
    for (int index = length + 1; index <= length + 2 * layout.window; index++) {
      choices.open(rows, index);
      int row = choices.next(index);
      rows[index] = (char) row;
      if (row == NONE || !choices.place(rows, index)) {
        return;
      }
      if (endsShip(index + 1)) {
        reportShip(index);
        return;
      }
    }
  }

  private void postpone() {
    int split = Math.min(base + agenda.splitDepth(), length + 1);
    agenda.postpone(new Branch(Arrays.copyOf(rows, length + 1), split, NONE));
    length = split - 1;
  }

  /** Hands the whole branch back if halted, or else its shallowest untried rows. */
  private void attend(int lastTried) {
    if (agenda.halted()) {
      agenda.share(new Branch(Arrays.copyOf(rows, length), base, lastTried));
      base = length + 1;
      return;
    }
    while (base < length && !choices.hasNext(base)) {
      base++;
    }
    if (base < length) {
      agenda.share(new Branch(Arrays.copyOf(rows, base), base, rows[base]));
      base++;
    }
  }

  /** Replays a branch's path, from where it leaves the last one. */
  private void resume(Branch branch, int horizon) {
    char[] path = branch.path;
    if (rows.length <= horizon + 2 * layout.window) {
      rows = Arrays.copyOf(rows, 2 * (horizon + layout.window));
    }
    base = branch.base;
    int shared = Math.max(layout.window, Math.min(length, base));
    int difference = Arrays.mismatch(rows, 0, shared, path, 0, shared);
    for (length = difference < 0 ? shared : difference; length < path.length; length++) {
      skipPast(path[length]);
      rows[length] = path[length];
      choices.place(rows, length);
    }
    skipPast(branch.lastTried);
  }

  private void skipPast(int wanted) {
    choices.open(rows, length);
    for (int row = NONE; row != wanted; ) {
      row = choices.next(length);
      if (row == NONE) {
        throw new IllegalStateException("a saved branch is not part of this search");
      }
    }
  }

  private boolean endsShip(int end) {
    for (int i = end - 1; i >= end - layout.window; i--) {
      if (rows[i] != 0) {
        return false;
      }
    }
    return layout.endsInState(end);
  }

  /** The cache may forget, so this is what keeps a repeating wick from growing for ever. */
  private boolean repeatsAncestor(int end) {
    int window = layout.window;
    for (int earlier = end - 1; earlier > window && layout.endsInState(end); earlier--) {
      if (layout.phase(earlier) == layout.phase(end)
          && Arrays.equals(rows, earlier - window, earlier, rows, end - window, end)) {
        return true;
      }
    }
    return false;
  }

  private void reportShip(int lastIndex) {
    char[] ship = Arrays.copyOf(rows, lastIndex + 1);
    if (report(ship)) {
      merges.splice(ship, this::report);
    }
    haltIfAsked();
  }

  /** Says whether more ships are wanted. */
  private boolean report(char[] ship) {
    monitor.ship(strip.picture(ship, ship.length - 1, layout.period));
    // Other fronts may lead to the same tail, and they are other ships.
    for (int end = layout.window + 1; end < ship.length; end++) {
      seen.forget(ship, end);
    }
    return !monitor.stopRequested();
  }

  private void haltIfAsked() {
    if (monitor.stopRequested()) {
      agenda.halt();
    }
  }

  private void count() {
    agenda.count(uncounted);
    uncounted = 0;
    haltIfAsked();
  }
}
