package aoc.year2020;

import aoc.api.BadInputException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Pairs things off by elimination, for days 16 and 21. */
final class Matching {
  private Matching() {}

  /**
   * Gives each key a candidate of its own, by repeatedly settling a key that has only one left.
   * That stalls only if there is no such assignment or several, which is an error in the input.
   */
  static <K, V> Map<K, V> unique(Map<K, Set<V>> candidates, String whatToWhat) {
    Map<K, Set<V>> open = new LinkedHashMap<>();
    candidates.forEach((key, values) -> open.put(key, new HashSet<>(values)));
    Map<K, V> settled = new HashMap<>();
    while (!open.isEmpty()) {
      Map.Entry<K, Set<V>> forced =
          open.entrySet().stream()
              .filter(entry -> entry.getValue().size() == 1)
              .findFirst()
              .orElseThrow(
                  () ->
                      new BadInputException("there is not exactly one way to match " + whatToWhat));
      V value = forced.getValue().iterator().next();
      settled.put(forced.getKey(), value);
      open.remove(forced.getKey());
      open.values().forEach(values -> values.remove(value));
    }
    return settled;
  }
}
