package aoc.year2024;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;

/**
 * Day 21: Keypad Conundrum.
 *
 * <p>Whenever a robot presses a key, all the robots behind it are on A. So moving from one key to
 * another and pressing it has a fixed price in your own presses, and each keypad's table of prices
 * follows from that of the keypad which steers it. Repeating an arrow is cheapest, so only the two
 * L-shaped ways between keys are tried, unless one crosses the gap.
 */
@AutoService(Day.class)
public final class Day21 extends Day {
  /** Keypads in reading order, three keys to a row. The space is the gap. */
  static final String NUMERIC = "789456123 0A";

  static final String DIRECTIONAL = " ^A<v>";

  @Override
  public List<Example> examples() {
    return List.of(Example.of("140A\n703A\n").part1(70258).part2(84913506592844L));
  }

  @Override
  public Object part1(Input input) {
    return complexity(input, 2);
  }

  @Override
  public Object part2(Input input) {
    return complexity(input, 25);
  }

  private static long complexity(Input input, int robots) {
    long[][] steering = new long[DIRECTIONAL.length()][DIRECTIONAL.length()];
    Arrays.stream(steering).forEach(row -> Arrays.fill(row, 1));
    for (int robot = 0; robot < robots; robot++) {
      steering = prices(DIRECTIONAL, steering);
    }
    long[][] door = prices(NUMERIC, steering);
    long total = 0;
    for (Line code : input.trimmed().lines()) {
      total =
          Math.addExact(
              total, Math.multiplyExact(numericPart(code), priceOf(code.text(), NUMERIC, door)));
    }
    return total;
  }

  /** The price of going from each key to each key and pressing it. */
  private static long[][] prices(String keypad, long[][] steering) {
    int gap = keypad.indexOf(' ');
    long[][] prices = new long[keypad.length()][keypad.length()];
    for (int from = 0; from < keypad.length(); from++) {
      for (int to = 0; to < keypad.length(); to++) {
        int right = to % 3 - from % 3;
        int down = to / 3 - from / 3;
        String across = (right > 0 ? ">" : "<").repeat(Math.abs(right));
        String along = (down > 0 ? "v" : "^").repeat(Math.abs(down));
        prices[from][to] =
            Math.min(
                from + right == gap
                    ? Long.MAX_VALUE
                    : priceOf(across + along + "A", DIRECTIONAL, steering),
                to - right == gap
                    ? Long.MAX_VALUE
                    : priceOf(along + across + "A", DIRECTIONAL, steering));
      }
    }
    return prices;
  }

  private static long priceOf(String keys, String keypad, long[][] prices) {
    long price = 0;
    int from = keypad.indexOf('A');
    for (int i = 0; i < keys.length(); i++) {
      char key = keys.charAt(i);
      int to = keypad.indexOf(key);
      price += prices[from][to];
      from = to;
    }
    return price;
  }

  static long numericPart(Line code) {
    Line digits = code.fields("{}A").get(0);
    if (digits.only("0123456789").length() > 9) {
      throw digits.expected("at most 9 digits");
    }
    return digits.toLong();
  }
}
