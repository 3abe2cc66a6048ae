package aoc.year2023;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;

/**
 * Day 4: Scratchcards.
 *
 * <p>Techniques: sets, dynamic programming.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How many numbers do the two lists share?</i>
 *
 * <p>Put the winning numbers in a set, and count your numbers that are in it. With n matches, a
 * card is worth 2 to the power of n - 1, and with none nothing. Small numbers are padded with an
 * extra space.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Must the copies of a card be played one by one?</i>
 *
 * <p>Keep a count for each card, starting at 1. A card wins only later cards, so its count is final
 * by the time that you reach it. Add that count to each of the cards that it wins.
 */
@AutoService(Day.class)
public final class Day04 extends Day {
  private static final int LARGEST_NUMBER = 99_999;

  private final Function<Input, int[]> matches =
      shared(input -> input.trimmed().lines().stream().mapToInt(Day04::countMatches).toArray());

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of(
                "Card 1: 11 12 13 | 12 13 19\nCard 2: 14 15 16 | 16 17 18\nCard 3: 21 22 23 | 24 25 26\n")
            .part1(2 + 1)
            .part2(1 + 2 + 4));
  }

  @Override
  public Object part1(Input input) {
    return Arrays.stream(matches.apply(input))
        .mapToObj(count -> BigInteger.ONE.shiftLeft(count - 1))
        .reduce(BigInteger.ZERO, BigInteger::add);
  }

  @Override
  public Object part2(Input input) {
    int[] wins = matches.apply(input);
    long[] copies = new long[wins.length];
    Arrays.fill(copies, 1);
    for (int card = 0; card < wins.length; card++) {
      if (card + wins[card] >= wins.length) {
        throw input
            .trimmed()
            .lines()
            .get(card)
            .error("this card wins cards past the end of the table");
      }
      for (int won = card + 1; won <= card + wins[card]; won++) {
        copies[won] = Math.addExact(copies[won], copies[card]);
      }
    }
    return Arrays.stream(copies).reduce(0, Math::addExact);
  }

  private static int countMatches(Line card) {
    List<Line> fields = card.fields("Card {}: {} | {}");
    fields.get(0).ints("{}", 0, Integer.MAX_VALUE);
    BitSet winning = new BitSet();
    fields.get(1).words().forEach(number -> winning.set(number.toInt(0, LARGEST_NUMBER)));
    return (int)
        fields.get(2).words().stream()
            .filter(number -> winning.get(number.toInt(0, LARGEST_NUMBER)))
            .count();
  }
}
