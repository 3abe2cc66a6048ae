package aoc.internal.life.fuzz;

import aoc.day17.api.Rule;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds rules from lists of counts, and takes them apart. */
final class Rules {
  private Rules() {}

  static Rule of(List<Integer> births, List<Integer> survivals) {
    return Rule.parse("B" + commas(births) + "/S" + commas(survivals));
  }

  /** The rules that name one count less. */
  static Stream<Rule> simpler(Rule rule) {
    List<Integer> births = counts(rule, /* active= */ false);
    List<Integer> survivals = counts(rule, /* active= */ true);
    return Stream.concat(
        births.stream().map(count -> of(without(births, count), survivals)),
        survivals.stream().map(count -> of(births, without(survivals, count))));
  }

  private static List<Integer> counts(Rule rule, boolean active) {
    return IntStream.rangeClosed(0, rule.largestCount())
        .filter(count -> rule.next(active, count))
        .boxed()
        .toList();
  }

  private static List<Integer> without(List<Integer> counts, int dropped) {
    return counts.stream().filter(count -> count != dropped).toList();
  }

  private static String commas(List<Integer> counts) {
    return counts.stream().map(count -> count + ",").collect(Collectors.joining());
  }
}
