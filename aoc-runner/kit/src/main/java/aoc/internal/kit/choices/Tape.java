package aoc.internal.kit.choices;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Walks down a record of choices, and writes a new one of what was really used. Where it has no
 * record to follow, the choices are fresh. A record that does not fit is bent: a number is moved
 * into its range, and a missing one is the simplest.
 */
final class Tape {
  /** A loop that waits for a certain choice never ends when all missing choices are the same. */
  private static final int MOST_MISSING = 1_000_000;

  /** What is being read, or null while the choices are fresh. */
  private @Nullable List<Draw> old;

  private int next;
  private List<Draw> used = new ArrayList<>();
  private int missing;

  /** Follows a record, or makes fresh choices if there is none. */
  Tape(@Nullable Draw record) {
    old = record == null ? null : record.inside;
  }

  boolean isFresh() {
    return old == null;
  }

  Draw recorded() {
    return Draw.item(used);
  }

  long number(long least, long most, LongSupplier fresh) {
    if (least > most) {
      throw new IllegalArgumentException("there is no number from " + least + " to " + most);
    }
    long simplest = within(0, least, most);
    long value = isFresh() ? fresh.getAsLong() : within(read().value, least, most);
    used.add(Draw.number(value, simplest));
    return value;
  }

  <T> List<T> list(int count, Supplier<T> item) {
    List<T> items = new ArrayList<>();
    List<Draw> draws =
        branch(
            /* fresh= */ false,
            () -> {
              while (items.size() < count) {
                items.add(item(item));
              }
            });
    used.add(Draw.list(draws));
    return items;
  }

  /** Makes something from a branch of its own. */
  <T> T item(Supplier<T> make) {
    List<T> made = new ArrayList<>(1);
    List<Draw> draws = branch(/* fresh= */ false, () -> made.add(make.get()));
    used.add(Draw.item(draws));
    return made.get(0);
  }

  /** Makes the last item again, from fresh choices, and forgets the old ones. */
  <T> T again(Supplier<T> make) {
    List<T> made = new ArrayList<>(1);
    List<Draw> draws = branch(/* fresh= */ true, () -> made.add(make.get()));
    used.set(used.size() - 1, Draw.item(draws));
    return made.get(0);
  }

  private List<Draw> branch(boolean fresh, Runnable work) {
    List<Draw> inner = fresh || isFresh() ? null : read().inside;
    List<Draw> outerOld = old;
    int outerNext = next;
    List<Draw> outerUsed = used;
    List<Draw> draws = new ArrayList<>(2);
    old = inner;
    next = 0;
    used = draws;
    work.run();
    old = outerOld;
    next = outerNext;
    used = outerUsed;
    return draws;
  }

  private Draw read() {
    if (old != null && next < old.size()) {
      return old.get(next++);
    }
    if (++missing > MOST_MISSING) {
      throw new Dropped();
    }
    return Draw.NOTHING;
  }

  private static long within(long value, long least, long most) {
    return Math.max(least, Math.min(most, value));
  }
}
