package aoc.year2023;

import static java.util.stream.Collectors.joining;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Graphs;
import com.google.auto.service.AutoService;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;

/**
 * Hands of every type, all different so that no ranks tie, and many with jokers. The bids are the
 * numbers from 1 to the count of hands, in any order.
 */
@AutoService(Generator.class)
public final class Day07Generator implements Generator {
  private static final List<String> LABELS = List.of("23456789TJQKA".split(""));
  private static final String JOKER = "J";

  /** The types of hand, the commoner ones twice. Equal digits stand for equal cards. */
  private static final List<String> TYPES =
      List.of(
          "01234", "01234", "00123", "00123", "00112", "00112", "00012", "00012", "00011", "00001",
          "00000");

  /** Well short of the 371,293 hands that there are. */
  private static final int MOST_HANDS = 100_000;

  @Override
  public String generate(Choices choices) {
    double jokers = choices.rate(0.2);
    List<String> hands =
        choices.distinct(Math.min(MOST_HANDS, choices.count(2, 1000)), () -> hand(choices, jokers));
    Iterator<Integer> bids = choices.shuffled(Graphs.nodes(hands.size())).iterator();
    return hands.stream().map(hand -> hand + " " + (bids.next() + 1)).collect(joining("\n"));
  }

  private static String hand(Choices choices, double jokers) {
    List<String> labels = choices.shuffled(LABELS);
    if (choices.chance(jokers)) {
      Collections.swap(labels, labels.indexOf(JOKER), choices.between(0, 1));
    }
    List<String> cards =
        choices.pick(TYPES).chars().mapToObj(digit -> labels.get(digit - '0')).toList();
    return String.join("", choices.shuffled(cards));
  }
}
