package aoc.toolkit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongPredicate;

/**
 * The integers from {@code first} to {@code last}, both included. It is empty if {@code last} is
 * the smaller.
 *
 * @since 1.1
 */
public record Interval(long first, long last) {
  /**
   * The same integers as sorted intervals that neither overlap nor touch: 1-3, 4-5 and 9-9 become
   * 1-5 and 9-9.
   */
  public static List<Interval> merged(Collection<Interval> intervals) {
    List<Interval> merged = new ArrayList<>();
    for (Interval next :
        intervals.stream()
            .filter(each -> !each.isEmpty())
            .sorted(Comparator.comparingLong(Interval::first))
            .toList()) {
      Interval open = merged.isEmpty() ? null : merged.get(merged.size() - 1);
      if (open != null && (next.first <= open.last || next.first - 1 == open.last)) {
        merged.set(merged.size() - 1, new Interval(open.first, Math.max(open.last, next.last)));
      } else {
        merged.add(next);
      }
    }
    return merged;
  }

  /** Whether it holds no integer. */
  public boolean isEmpty() {
    return last < first;
  }

  /** The number of its integers. */
  public long size() {
    return isEmpty() ? 0 : Math.addExact(Math.subtractExact(last, first), 1);
  }

  /** Whether it holds a number. */
  public boolean contains(long number) {
    return first <= number && number <= last;
  }

  /** Whether the two share an integer. */
  public boolean overlaps(Interval other) {
    return !intersection(other).isEmpty();
  }

  /** The integers that are in both. */
  public Interval intersection(Interval other) {
    return new Interval(Math.max(first, other.first), Math.min(last, other.last));
  }

  /**
   * The integers that are in none of the others, as sorted intervals: 1-9 without 3-4 is 1-2 and
   * 5-9.
   *
   * @since 2.0
   */
  public List<Interval> without(Collection<Interval> others) {
    List<Interval> gaps = new ArrayList<>();
    Interval rest = this;
    for (Interval other : merged(others)) {
      if (rest.overlaps(other)) {
        if (rest.first < other.first) {
          gaps.add(new Interval(rest.first, other.first - 1));
        }
        if (other.last >= last) {
          return gaps;
        }
        rest = new Interval(other.last + 1, last);
      }
    }
    if (!rest.isEmpty()) {
      gaps.add(rest);
    }
    return gaps;
  }

  /**
   * The least of its integers that passes a test, found by binary search; empty if none does. Once
   * a number passes, all larger ones must.
   *
   * @since 2.0
   */
  public OptionalLong firstWhere(LongPredicate test) {
    if (isEmpty()) {
      return OptionalLong.empty();
    }
    long low = first;
    long high = last;
    while (low < high) {
      long middle = low + ((high - low) >>> 1);
      if (test.test(middle)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low < last || test.test(last) ? OptionalLong.of(low) : OptionalLong.empty();
  }
}
