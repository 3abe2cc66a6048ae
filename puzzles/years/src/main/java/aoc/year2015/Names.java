package aoc.year2015;

import aoc.api.Line;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Numbers the names of people or places, from 0, in the order in which they are met. */
final class Names {
  static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

  private final Map<String, Integer> numbers = new LinkedHashMap<>();

  int number(Line name) {
    return numbers.computeIfAbsent(name.only(LETTERS), key -> numbers.size());
  }

  int count() {
    return numbers.size();
  }

  String name(int number) {
    return List.copyOf(numbers.keySet()).get(number);
  }
}
