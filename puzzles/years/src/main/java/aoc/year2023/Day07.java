package aoc.year2023;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Comparator;
import java.util.List;

/**
 * Day 7: Camel Cards.
 *
 * <p>Techniques: sorting, counting.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What do the sizes of a hand's groups of equal cards tell?</i>
 *
 * <p>Its type: sort the sizes from the largest, and compare those lists, so that 3, 2 beats 3, 1,
 * 1. Break ties by the cards' strengths in the order in which they were dealt, not sorted as in
 * poker.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Is it ever wise to split the jokers?</i>
 *
 * <p>No: they all do best in the largest group of the other cards. Mind the hand that is all
 * jokers, and remember that the joker is now the weakest card in a tie.
 *
 * <h2>The code</h2>
 *
 * <p>The sum of the squares of the group sizes orders the types: 25 for five of a kind, 17 for
 * four, 13 for a full house, down to 5. That sum, followed by the five cards as digits, is one
 * number to sort by.
 */
@AutoService(Day.class)
public final class Day07 extends Day {
  private static final int HAND_SIZE = 5;

  /**
   * The labels from the weakest. The first place is the joker's, and no card is labelled with a
   * space.
   */
  private static final String WITH_JACKS = " 23456789TJQKA";

  private static final String WITH_JOKERS = "J23456789TQKA";

  private record Hand(int strength, int bid, Line line) {}

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of("QQQ23 1000\n2345J 1\nAJJ23 100\nKK234 10\n").part1(4321).part2(3421));
  }

  @Override
  public Object part1(Input input) {
    return winnings(input, WITH_JACKS);
  }

  @Override
  public Object part2(Input input) {
    return winnings(input, WITH_JOKERS);
  }

  private static long winnings(Input input, String labels) {
    List<Hand> hands =
        input.trimmed().lines().stream()
            .map(line -> hand(line, labels))
            .sorted(Comparator.comparingInt(Hand::strength))
            .toList();
    long winnings = 0;
    for (int i = 0; i < hands.size(); i++) {
      Hand hand = hands.get(i);
      if (i > 0
          && hands.get(i - 1).strength() == hand.strength()
          && hands.get(i - 1).bid() != hand.bid()) {
        throw hand.line()
            .error("this hand ties with the one on line " + hands.get(i - 1).line().number());
      }
      winnings = Math.addExact(winnings, (i + 1L) * hand.bid());
    }
    return winnings;
  }

  private static Hand hand(Line line, String labels) {
    List<Line> fields = line.fields("{} {}");
    String cards = fields.get(0).only(labels.strip());
    if (cards.length() != HAND_SIZE) {
      throw fields.get(0).expected("five cards");
    }
    int[] groups = new int[labels.length()];
    int order = 0;
    for (int i = 0; i < HAND_SIZE; i++) {
      int card = labels.indexOf(cards.charAt(i));
      groups[card]++;
      order = (order << 4) | card;
    }
    return new Hand(
        (type(groups) << (4 * HAND_SIZE)) | order, fields.get(1).toInt(0, Integer.MAX_VALUE), line);
  }

  private static int type(int[] groups) {
    int squares = 0;
    int largest = 0;
    for (int card = 1; card < groups.length; card++) {
      squares += groups[card] * groups[card];
      largest = Math.max(largest, groups[card]);
    }
    int withJokers = largest + groups[0];
    return squares - largest * largest + withJokers * withJokers;
  }
}
