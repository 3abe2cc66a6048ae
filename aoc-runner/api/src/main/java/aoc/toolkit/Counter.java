package aoc.toolkit;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How often each thing occurs. Things keep the order in which they were first counted.
 *
 * @param <T> the type of the things
 * @since 1.1
 */
public final class Counter<T> {
  private final Map<T, Long> counts = new LinkedHashMap<>();

  /** A counter of nothing yet. */
  public Counter() {}

  /** Counts the items. */
  public static <T> Counter<T> of(Iterable<? extends T> items) {
    Counter<T> counter = new Counter<>();
    items.forEach(item -> counter.add(item, 1));
    return counter;
  }

  /** Counts a text's characters. */
  public static Counter<Character> ofChars(CharSequence text) {
    return of(text.chars().mapToObj(c -> (char) c).toList());
  }

  /**
   * Counts a thing so many more times.
   *
   * @throws ArithmeticException if its count outgrows a long
   */
  public void add(T item, long times) {
    counts.merge(item, times, Math::addExact);
  }

  /** A thing's count, which is 0 if it never occurred. */
  public long get(T item) {
    return counts.getOrDefault(item, 0L);
  }

  /** The things, from the most frequent to the least. Ties keep their order. */
  public List<T> mostCommon() {
    return counts.keySet().stream()
        .sorted(Comparator.<T>comparingLong(this::get).reversed())
        .toList();
  }

  /** A view of the counts that cannot be changed. */
  public Map<T, Long> asMap() {
    return Collections.unmodifiableMap(counts);
  }

  @Override
  public String toString() {
    return counts.toString();
  }
}
