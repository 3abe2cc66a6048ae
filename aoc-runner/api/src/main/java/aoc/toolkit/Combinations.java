package aoc.toolkit;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The ways to choose or to order items. The streams are lazy, so only the ways that are used are
 * built.
 *
 * @since 1.1
 */
public final class Combinations {
  private Combinations() {}

  /**
   * Every choice of so many items, each in the list's order: 2 of [a, b, c] are [a, b], [a, c] and
   * [b, c].
   */
  public static <T> Stream<List<T>> choose(List<T> items, int count) {
    return count < 0 || count > items.size()
        ? Stream.empty()
        : picks(items, count, indexes -> nextChoice(indexes, items.size()));
  }

  /** Every order of the items: [a, b] has [a, b] and [b, a]. */
  public static <T> Stream<List<T>> permutations(List<T> items) {
    return picks(items, items.size(), Combinations::nextOrder);
  }

  /**
   * Starts from the indexes 0, 1, 2 and so on, and lets {@code advance} change them until it says
   * that it could not.
   */
  private static <T> Stream<List<T>> picks(List<T> items, int count, Predicate<int[]> advance) {
    return Stream.iterate(
            Optional.of(IntStream.range(0, count).toArray()),
            Optional::isPresent,
            indexes -> indexes.map(int[]::clone).filter(advance))
        .map(indexes -> Arrays.stream(indexes.orElseThrow()).mapToObj(items::get).toList());
  }

  /** Raises the last index that has room, and packs the later ones right behind it. */
  private static boolean nextChoice(int[] indexes, int size) {
    for (int i = indexes.length - 1; i >= 0; i--) {
      if (indexes[i] < size - indexes.length + i) {
        for (int next = indexes[i] + 1; i < indexes.length; i++) {
          indexes[i] = next++;
        }
        return true;
      }
    }
    return false;
  }

  /** Raises the index before the descending tail by as little as it can, and sorts the tail. */
  private static boolean nextOrder(int[] indexes) {
    int pivot = indexes.length - 2;
    while (pivot >= 0 && indexes[pivot] > indexes[pivot + 1]) {
      pivot--;
    }
    if (pivot < 0) {
      return false;
    }
    int larger = indexes.length - 1;
    while (indexes[larger] < indexes[pivot]) {
      larger--;
    }
    int old = indexes[pivot];
    indexes[pivot] = indexes[larger];
    indexes[larger] = old;
    Arrays.sort(indexes, pivot + 1, indexes.length);
    return true;
  }
}
