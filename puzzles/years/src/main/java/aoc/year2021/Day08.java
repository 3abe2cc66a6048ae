package aoc.year2021;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Day 8: Seven Segment Search.
 *
 * <p>Techniques: constraint solving, sets.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What stays the same about a digit, however the wires are mixed?</i>
 *
 * <p>Its number of lit segments does. Count the words after the bar that have 2, 3, 4 or 7 letters;
 * nothing needs decoding.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>In how many of the ten digits is each segment lit?</i>
 *
 * <p>Mixing up the wires does not change those counts: only segment e is in four digits, only b in
 * six, and only f in nine. Of the two that are in eight, c is part of the 1 and a is not; of the
 * two that are in seven, d is part of the 4 and g is not. Translate the output words with that, and
 * compare them as sets, since their letters come in any order.
 */
@AutoService(Day.class)
public final class Day08 extends Day {
  private static final String WIRES = "abcdefg";

  /** The segments of the digits 0 to 9. A set of segments or wires has a bit for each. */
  private static final List<Integer> DIGITS =
      Stream.of(
              "abcefg", "cf", "acdeg", "acdfg", "bcdf", "abdfg", "abdefg", "acf", "abcdefg",
              "abcdfg")
          .map(Day08::bits)
          .toList();

  private final Function<Input, List<int[]>> outputs = shared(Day08::decodeAll);

  @Override
  public List<Example> examples() {
    // The wires are in reverse order: a lights segment g, and so on.
    return List.of(
        Example.of(
                "gfecba eb gedca gedba fedb gfdba gfdcba geb gfedcba gfedba | acdeg abcefg bdef beg\n")
            .part1(2)
            .part2(2047));
  }

  @Override
  public Object part1(Input input) {
    return outputs.apply(input).stream()
        .flatMapToInt(Arrays::stream)
        .filter(digit -> digit == 1 || digit == 4 || digit == 7 || digit == 8)
        .count();
  }

  @Override
  public Object part2(Input input) {
    return outputs.apply(input).stream()
        .mapToLong(digits -> Arrays.stream(digits).reduce(0, (value, digit) -> 10 * value + digit))
        .sum();
  }

  /** An entry may be wrapped after its bar, as on the puzzle's page. */
  private static List<int[]> decodeAll(Input input) {
    List<int[]> outputs = new ArrayList<>();
    for (Iterator<Line> lines = input.trimmed().lines().iterator(); lines.hasNext(); ) {
      List<Line> halves = lines.next().fields("{} |{}");
      outputs.add(
          decode(
              halves.get(0),
              halves.get(1).isEmpty() && lines.hasNext() ? lines.next() : halves.get(1)));
    }
    return outputs;
  }

  private static int[] decode(Line signals, Line output) {
    int[] patterns = patterns(signals, 10);
    int[] segmentOf = wiring(patterns);
    int digitsSeen = 0;
    for (int pattern : patterns) {
      digitsSeen |= 1 << digit(pattern, segmentOf, signals);
    }
    if (Integer.bitCount(digitsSeen) != 10) {
      throw signals.expected("ten different digits");
    }
    return Arrays.stream(patterns(output, 4))
        .map(pattern -> digit(pattern, segmentOf, output))
        .toArray();
  }

  private static int[] wiring(int[] patterns) {
    int[] uses = new int[WIRES.length()];
    int[] shortestUse = new int[WIRES.length()];
    Arrays.fill(shortestUse, WIRES.length());
    for (int pattern : patterns) {
      for (int rest = pattern; rest != 0; rest &= rest - 1) {
        int wire = Integer.numberOfTrailingZeros(rest);
        uses[wire]++;
        shortestUse[wire] = Math.min(shortestUse[wire], Integer.bitCount(pattern));
      }
    }
    int[] segmentOf = new int[WIRES.length()];
    Arrays.setAll(
        segmentOf,
        wire ->
            WIRES.indexOf(
                switch (uses[wire]) {
                  case 4 -> 'e';
                  case 6 -> 'b';
                  case 7 -> shortestUse[wire] == 4 ? 'd' : 'g';
                  case 8 -> shortestUse[wire] == 2 ? 'c' : 'a';
                  default -> 'f';
                }));
    return segmentOf;
  }

  private static int digit(int pattern, int[] segmentOf, Line source) {
    int segments = 0;
    for (int wire = 0; wire < segmentOf.length; wire++) {
      segments |= ((pattern >> wire) & 1) << segmentOf[wire];
    }
    int digit = DIGITS.indexOf(segments);
    if (digit < 0) {
      throw source.expected("patterns that one wiring turns into digits");
    }
    return digit;
  }

  private static int[] patterns(Line text, int count) {
    int[] patterns = text.words().stream().mapToInt(word -> bits(word.only(WIRES))).toArray();
    if (patterns.length != count) {
      throw text.expected(count + " patterns");
    }
    return patterns;
  }

  private static int bits(String letters) {
    int bits = 0;
    for (int i = 0; i < letters.length(); i++) {
      bits |= 1 << (letters.charAt(i) - 'a');
    }
    return bits;
  }
}
