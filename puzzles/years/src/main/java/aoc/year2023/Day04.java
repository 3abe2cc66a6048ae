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
 * <p>A card wins only later cards. So by the time one is reached, the number of its copies is
 * final, and all of them can be played at once.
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
