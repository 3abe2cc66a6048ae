package aoc.year2019;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.toolkit.Numbers;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.math.BigInteger;
import java.util.List;

/**
 * Day 22: Slam Shuffle.
 *
 * <p>Every technique sends the card at position p to a·p + b, as a remainder by the deck's size.
 * Two such maps in a row are again one, so the whole shuffle is one, and doubling it 47 times
 * repeats it often enough. Part 2 runs it backwards, with the inverse of a.
 */
@AutoService(Day.class)
public final class Day22 extends Day {
  static final Parameter CARDS =
      Parameter.of("cards", 10_007, "the size of the deck").inPart2(119_315_717_514_047L);
  static final Parameter NUMBER =
      Parameter.of("number", 2019, "the card to find, or the position to look at").inPart2(2020);
  static final Parameter SHUFFLES =
      Parameter.of("shuffles", 101_741_582_076_661L, "how often part 2 shuffles");

  private record Shuffle(BigInteger factor, BigInteger shift, BigInteger cards) {
    static Shuffle of(long factor, long shift, BigInteger cards) {
      return new Shuffle(BigInteger.valueOf(factor), BigInteger.valueOf(shift), cards);
    }

    BigInteger destination(BigInteger position) {
      return factor.multiply(position).add(shift).mod(cards);
    }

    BigInteger origin(BigInteger position) {
      return position.subtract(shift).multiply(factor.modInverse(cards)).mod(cards);
    }

    Shuffle then(Shuffle next) {
      return new Shuffle(factor.multiply(next.factor).mod(cards), next.destination(shift), cards);
    }

    Shuffle repeated(long times) {
      if (times == 0) {
        return of(1, 0, cards);
      }
      Shuffle even = then(this).repeated(times / 2);
      return times % 2 == 0 ? even : even.then(this);
    }
  }

  @Override
  public List<Example> examples() {
    Example shuffle = Example.of("cut 7\ndeal with increment 3\ndeal into new stack\n");
    // Card 2019 goes to 2012, to 6036, and to 10006 - 6036.
    return List.of(
        shuffle.part1(3970), shuffle.with(CARDS, 11).with(SHUFFLES, 7).with(NUMBER, 4).part2(10));
  }

  @Override
  public Object part1(Input input) {
    return shuffle(input).destination(number(input));
  }

  @Override
  public Object part2(Input input) {
    return shuffle(input)
        .repeated(parameter(input, SHUFFLES, 0, Long.MAX_VALUE))
        .origin(number(input));
  }

  private static Shuffle shuffle(Input input) {
    BigInteger cards = BigInteger.valueOf(cards(input));
    return Require.lines(input).stream()
        .map(line -> technique(line, cards))
        .reduce(Shuffle.of(1, 0, cards), Shuffle::then);
  }

  private static Shuffle technique(Line line, BigInteger cards) {
    if (line.text().equals("deal into new stack")) {
      return Shuffle.of(-1, -1, cards);
    }
    if (line.startsWith("cut")) {
      return Shuffle.of(
          1, -line.fields("cut {}").get(0).toLong(-cards.longValue(), cards.longValue()), cards);
    }
    Line increment = line.fields("deal with increment {}").get(0);
    if (Numbers.gcd(increment.toLong(1, Long.MAX_VALUE), cards.longValue()) != 1) {
      throw increment.error("this increment puts two cards in one place");
    }
    return Shuffle.of(increment.toLong(), 0, cards);
  }

  private static long cards(Input input) {
    return parameter(input, CARDS, 1, Long.MAX_VALUE);
  }

  private static BigInteger number(Input input) {
    return BigInteger.valueOf(parameter(input, NUMBER, 0, cards(input) - 1));
  }

  private static long parameter(Input input, Parameter parameter, long min, long max) {
    String text = input.get(parameter);
    if (!text.matches("\\d{1,18}") || Long.parseLong(text) < min || Long.parseLong(text) > max) {
      throw new BadInputException(
              "expected an integer from " + min + " to " + max + ", but found \"" + text + "\"")
          .in("parameter " + parameter.name());
    }
    return Long.parseLong(text);
  }
}
