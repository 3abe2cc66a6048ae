package aoc.year2019;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Parameter;
import aoc.toolkit.Cycles;
import aoc.toolkit.Day;
import aoc.toolkit.Numbers;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.math.BigInteger;
import java.util.List;

/**
 * Day 22: Slam Shuffle.
 *
 * <p>Techniques: modular arithmetic, number theory.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Do you need the whole deck, to follow one card?</i>
 *
 * <p>No: each technique moves the card at position p by a formula, taken as a remainder by the size
 * of the deck. A new stack sends it to -p - 1, a cut of n to p - n, and an increment of n to n·p.
 * With 11 cards, card 5 goes like this:
 *
 * <pre>
 * cut 2                    5 - 2 = 3
 * deal with increment 3    3 * 3 = 9
 * deal into new stack     -9 - 1 = -10, which is position 1
 * </pre>
 *
 * <p>In many languages the remainder of a negative number is negative; add the size of the deck to
 * it. You are asked for a card's position, not for the card at a position.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What kind of formula do you get from two techniques in a row?</i>
 *
 * <p>Each sends p to a·p + b, as a remainder by the size of the deck: it is an affine map.
 * Following it with c·p + d gives (c·a)·p + (c·b + d), which is one again. So the whole shuffle is
 * just two numbers. Combine it with itself to get 2, 4, 8 and more shuffles, and combine those that
 * the binary digits of the count call for: this is exponentiation by squaring. With 11 cards:
 *
 * <pre>
 * cut 2                       p + 9
 * then increment 3           3p + 5
 * then a new stack           8p + 5     the whole shuffle
 * 2 shuffles                 9p + 1
 * 4 shuffles                 4p + 10
 * 5 shuffles, as 4 and 1    10p + 8
 * </pre>
 *
 * <p>This time the question is the other way round: which card ends at position q? It is (q - b)
 * times the modular inverse of a, the number that makes 1 when multiplied by a. The size of the
 * deck is a prime m, so by Fermat's little theorem that inverse is a to the power m - 2. Above, the
 * inverse of 10 is 10, and position 2 holds card 6. Build the map afresh for the large deck, and
 * use big integers: the products overflow 64 bits.
 *
 * <h2>The code</h2>
 *
 * <p>Part 1 uses the combined map too. The inverse comes from {@link BigInteger#modInverse}, so the
 * size of the deck need not be a prime.
 */
@AutoService(Day.class)
public final class Day22 extends Day {
  static final Parameter CARDS =
      Parameter.of("cards", 10_007, "the size of the deck").inPart2(119_315_717_514_047L);
  static final Parameter NUMBER =
      Parameter.of("number", 2019, "the card to find, or the position to look at").inPart2(2020);
  static final Parameter SHUFFLES =
      Parameter.of("shuffles", 101_741_582_076_661L, "how often part 2 shuffles");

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

  /** Sends the card at position p to factor · p + shift, as a remainder by the number of cards. */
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
      return Cycles.repeated(times, this, of(1, 0, cards), Shuffle::then);
    }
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
