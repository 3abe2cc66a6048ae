package aoc.internal.ships.table;

import java.nio.CharBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The paths that were dropped because another had reached the same state first.
 *
 * <p>That loses no verdict, but it loses ships: if front A and front B lead to one state, and a
 * tail later turns up behind A, then B with that tail is a ship as well. So when several ships are
 * wanted the dropped fronts are kept, for as long as there is room. Thread-safe.
 */
final class Merges {
  private static final int BYTES_BESIDE_ROWS = 200;

  private record State(CharBuffer rows, int phase) {}

  /** A ship, of which the first {@code front} rows may yet be swapped for others. */
  private static final class Ship {
    final char[] rows;
    final int front;

    Ship(char[] rows, int front) {
      this.rows = rows;
      this.front = front;
    }
  }

  private final Interleaving layout;
  private final Map<State, List<char[]>> fronts = new HashMap<>();
  private final Set<CharBuffer> spliced = new HashSet<>();
  private volatile long room;

  /** With no bytes it keeps nothing, and costs nothing. */
  Merges(Interleaving layout, long bytes) {
    this.layout = layout;
    room = bytes;
  }

  /** Keeps a path that ends in a known state. */
  void add(char[] rows, int length) {
    if (room > 0) {
      synchronized (this) {
        char[] front = Arrays.copyOf(rows, length);
        fronts.computeIfAbsent(state(front, length), state -> new ArrayList<>(1)).add(front);
        room = room - BYTES_BESIDE_ROWS - (long) Character.BYTES * length;
      }
    }
  }

  /**
   * Offers each new ship that a kept front makes with a tail of this one, while more are wanted.
   */
  synchronized void splice(char[] ship, Predicate<char[]> wantsMore) {
    Queue<Ship> ships = new ArrayDeque<>(List.of(new Ship(ship, ship.length)));
    for (Ship known; (known = ships.poll()) != null; ) {
      for (int end = layout.window + 1; end < known.front; end++) {
        for (char[] front : fronts.getOrDefault(state(known.rows, end), List.of())) {
          char[] rows = Arrays.copyOf(front, front.length + known.rows.length - end);
          System.arraycopy(known.rows, end, rows, front.length, known.rows.length - end);
          if (!loops(rows) && spliced.add(CharBuffer.wrap(rows))) {
            if (!wantsMore.test(rows)) {
              return;
            }
            ships.add(new Ship(rows, front.length));
          }
        }
      }
    }
  }

  /** A part that can be repeated would give ships without end. */
  private boolean loops(char[] rows) {
    Set<State> states = new HashSet<>();
    return !IntStream.rangeClosed(layout.window + 1, rows.length)
        .filter(layout::endsInState)
        .allMatch(end -> states.add(state(rows, end)));
  }

  private State state(char[] rows, int end) {
    return new State(CharBuffer.wrap(rows, end - layout.window, layout.window), layout.phase(end));
  }
}
