package aoc.year2024;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Day 11: Plutonian Pebbles.
 *
 * <p>Techniques: counting, dynamic programming.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Does a stone ever affect its neighbours?</i>
 *
 * <p>No, so write what one stone becomes, and build a new list at each blink. Keep the stones as
 * 64-bit numbers, which also drops the leading zeros of a right half.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Does the order matter, and how many different numbers are there?</i>
 *
 * <p>It does not, and only a few thousand numbers ever occur. So keep a map from each number to how
 * many stones bear it. At a blink, add that count to each of the number's successors in a fresh
 * map; both halves of a stone may be the same number.
 *
 * <h2>The code</h2>
 *
 * <p>What each number turns into is worked out just once.
 */
@AutoService(Day.class)
public final class Day11 extends Day {
  static final Parameter BLINKS = Parameter.of("blinks", 25, "how often you blink").inPart2(75);

  /** All the stones that bear one number. */
  private static final class Pile {
    final long number;
    List<Pile> successors = List.of();
    long stones;
    long arriving;

    Pile(long number) {
      this.number = number;
    }
  }

  private final Map<Long, Pile> byNumber = new HashMap<>();
  private final List<Pile> piles = new ArrayList<>();

  @Override
  public List<Example> examples() {
    return List.of(Example.of("7 4096 0\n").part1(87925).part2(103796921368940L));
  }

  @Override
  public Object part1(Input input) {
    for (Line word : input.trimmed().line().words()) {
      pile(word.toLong(0, Long.MAX_VALUE)).stones++;
    }
    for (int blinks = input.getInt(BLINKS, 0, 1000); blinks > 0; blinks--) {
      blink();
    }
    return piles.stream().mapToLong(pile -> pile.stones).reduce(0, Math::addExact);
  }

  @Override
  public Object part2(Input input) {
    return part1(input);
  }

  private void blink() {
    for (int i = piles.size() - 1; i >= 0; i--) {
      Pile pile = piles.get(i);
      if (pile.successors.isEmpty()) {
        pile.successors = successors(pile.number);
      }
      for (int j = 0; j < pile.successors.size(); j++) {
        Pile next = pile.successors.get(j);
        next.arriving = Math.addExact(next.arriving, pile.stones);
      }
    }
    for (Pile pile : piles) {
      pile.stones = pile.arriving;
      pile.arriving = 0;
    }
  }

  private List<Pile> successors(long number) {
    String digits = Long.toString(number);
    if (digits.length() % 2 == 1) {
      return List.of(pile(number == 0 ? 1 : Math.multiplyExact(number, 2024)));
    }
    int half = digits.length() / 2;
    return List.of(
        pile(Long.parseLong(digits.substring(0, half))),
        pile(Long.parseLong(digits.substring(half))));
  }

  private Pile pile(long number) {
    Pile pile = byNumber.get(number);
    if (pile == null) {
      pile = new Pile(number);
      byNumber.put(number, pile);
      piles.add(pile);
    }
    return pile;
  }
}
