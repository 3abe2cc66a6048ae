package aoc.year2020;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The cards from 1 up, dealt evenly to two players. Part 1 has no rule against an endless game, so
 * it is played here, and only a deal with a winner is kept.
 */
@AutoService(Generator.class)
public final class Day22Generator implements Generator {
  /** The recursive game grows far too long with more. */
  private static final int MOST_EACH = 25;

  private static final int MOST_ROUNDS = 5000;

  @Override
  public String generate(Choices choices) {
    int each = Math.min(MOST_EACH, choices.count(2, MOST_EACH));
    List<Integer> pack = IntStream.rangeClosed(1, 2 * each).boxed().toList();
    List<Integer> cards = choices.until(() -> choices.shuffled(pack), Day22Generator::hasWinner);
    return "Player 1:\n%s\n\nPlayer 2:\n%s"
        .formatted(
            Layouts.joined("\n", cards.subList(0, each)),
            Layouts.joined("\n", cards.subList(each, cards.size())));
  }

  private static boolean hasWinner(List<Integer> cards) {
    List<Integer> first = new ArrayList<>(cards.subList(0, cards.size() / 2));
    List<Integer> second = new ArrayList<>(cards.subList(cards.size() / 2, cards.size()));
    for (int round = 0; round < MOST_ROUNDS; round++) {
      int one = first.remove(0);
      int other = second.remove(0);
      (one > other ? first : second).addAll(List.of(Math.max(one, other), Math.min(one, other)));
      if (first.isEmpty() || second.isEmpty()) {
        return true;
      }
    }
    return false;
  }
}
