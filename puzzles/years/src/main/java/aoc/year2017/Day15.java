package aoc.year2017;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Day 15: Dueling Generators.
 *
 * <p>Techniques: modular arithmetic, bit tricks.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How do you get the lowest bits of a number without writing it in binary?</i>
 *
 * <p>A bitwise AND with {@code 0xffff} keeps the lowest sixteen. Then simply make all the pairs,
 * which takes about a second. The products need 64 bits, and the starting values are not themselves
 * a pair.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Do the two generators still move in step?</i>
 *
 * <p>They do not. Let each run on by itself until it has a value that it accepts, and only then
 * compare the two. Count the pairs that are compared, not the values that are made, and begin again
 * from the starting values.
 *
 * <h2>The code</h2>
 *
 * <p>A generator can jump ahead by a modular power, so its sequence can be cut into stretches that
 * are worked out independently. The cores each take some stretches. Within a stretch, many copies
 * of the generator, called lanes, run side by side in an array, in loops so simple that the JIT
 * compiles them to vector instructions. The cuts depend on the input alone, so the number of
 * threads cannot change the answer. {@link Day15Plain} takes one value at a time.
 */
@AutoService(Day.class)
public final class Day15 extends Day {
  static final Parameter PAIRS =
      Parameter.of("pairs", 40_000_000, "how many pairs the judge compares").inPart2(5_000_000);
  static final int FACTOR_A = 16_807;
  static final int FACTOR_B = 48_271;
  static final int MOST_PAIRS = 50_000_000;
  private static final int LOW_BITS = 0xffff;
  private static final int LANES = 1024;

  /** The number of values in a stretch. */
  private static final int STRETCH = 1 << 20;

  /** In part 2 a lane makes this many values in a row, so that an int has a bit for each. */
  private static final int RUN = Integer.SIZE;

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of("Generator A starts with 12\nGenerator B starts with 345\n")
            .with(PAIRS, 300_000)
            .part1(6)
            .part2(16));
  }

  @Override
  public Object part1(Input input) {
    Duelist a = generator(input, 0);
    Duelist b = generator(input, 1);
    int pairs = input.getInt(PAIRS, 0, MOST_PAIRS);
    return IntStream.rangeClosed(0, pairs / STRETCH)
        .parallel()
        .map(stretch -> stretch * STRETCH)
        .map(start -> matches(a.after(start), b.after(start), Math.min(STRETCH, pairs - start)))
        .sum();
  }

  @Override
  public Object part2(Input input) {
    int pairs = input.getInt(PAIRS, 0, MOST_PAIRS);
    Iterator<char[]> fromA = offers(generator(input, 0), 4, pairs).iterator();
    Iterator<char[]> fromB = offers(generator(input, 1), 8, pairs).iterator();
    char[] a = {};
    char[] b = {};
    int matches = 0;
    for (int left = pairs, atA = 0, atB = 0; left > 0; ) {
      if (atA == a.length) {
        a = fromA.next();
        atA = 0;
      }
      if (atB == b.length) {
        b = fromB.next();
        atB = 0;
      }
      int count = Math.min(left, Math.min(a.length - atA, b.length - atB));
      matches += matches(a, atA, b, atB, count);
      atA += count;
      atB += count;
      left -= count;
    }
    return matches;
  }

  private static int matches(char[] a, int startA, char[] b, int startB, int count) {
    int matches = 0;
    for (int i = 0; i < count; i++) {
      if (a[startA + i] == b[startB + i]) {
        matches++;
      }
    }
    return matches;
  }

  /** The matches among the next so many pairs. */
  private static int matches(Duelist a, Duelist b, int pairs) {
    int steps = pairs / LANES;
    int[] lanesA = a.lanes(LANES, steps);
    int[] lanesB = b.lanes(LANES, steps);
    int[] matches = new int[LANES];
    for (int step = 0; step < steps; step++) {
      advance(lanesA, FACTOR_A);
      advance(lanesB, FACTOR_B);
      judge(lanesA, lanesB, matches);
    }
    // The last lane goes on alone through the pairs that do not divide evenly.
    int total = Arrays.stream(matches).sum();
    for (int i = 0, lastA = lanesA[LANES - 1], lastB = lanesB[LANES - 1]; i < pairs % LANES; i++) {
      lastA = Duelist.times(lastA, FACTOR_A);
      lastB = Duelist.times(lastB, FACTOR_B);
      total += oneIfZero((lastA ^ lastB) & LOW_BITS);
    }
    return total;
  }

  private static void advance(int[] lanes, int factor) {
    for (int i = 0; i < lanes.length; i++) {
      lanes[i] = Duelist.times(lanes[i], factor);
    }
  }

  private static void advance(int[] before, int[] after, int factor) {
    for (int i = 0; i < before.length; i++) {
      after[i] = Duelist.times(before[i], factor);
    }
  }

  private static void judge(int[] a, int[] b, int[] matches) {
    for (int i = 0; i < matches.length; i++) {
      matches[i] += oneIfZero((a[i] ^ b[i]) & LOW_BITS);
    }
  }

  /**
   * The low bits of at least so many values that a picky generator offers, in order, a stretch to
   * an array.
   */
  private static List<char[]> offers(Duelist generator, int multiple, int wanted) {
    List<char[]> offers = new ArrayList<>();
    for (long missing = wanted; missing > 0; ) {
      int done = offers.size();
      List<char[]> more =
          IntStream.rangeClosed(done, done + (int) (missing * multiple / STRETCH))
              .parallel()
              .mapToObj(
                  stretch -> offersInStretch(generator.after((long) stretch * STRETCH), multiple))
              .toList();
      offers.addAll(more);
      missing -= more.stream().mapToLong(each -> each.length).sum();
    }
    return offers;
  }

  /**
   * The lanes make a run of values each, noting a bit for every multiple. Only those few values are
   * then picked out one by one, and the lanes leap over each other to their next runs.
   */
  private static char[] offersInStretch(Duelist generator, int multiple) {
    int[] starts = generator.lanes(LANES, RUN);
    int leap = generator.leap(LANES * RUN);
    int[][] values = new int[RUN][LANES];
    int[] multiples = new int[LANES];
    char[] offers = new char[STRETCH / multiple + 2 * LANES * RUN];
    int count = 0;
    for (int made = 0; made < STRETCH; made += LANES * RUN) {
      for (int step = 0; step < RUN; step++) {
        advance(step == 0 ? starts : values[step - 1], values[step], generator.factor());
        note(values[step], multiple - 1, multiples);
      }
      if (count + LANES * RUN > offers.length) {
        offers = Arrays.copyOf(offers, 2 * offers.length);
      }
      count = pick(values, multiples, offers, count);
      for (int lane = 0; lane < LANES; lane++) {
        starts[lane] = Duelist.product(starts[lane], leap);
      }
    }
    return Arrays.copyOf(offers, count);
  }

  /**
   * Shifts a bit into each lane's notes from the top: 1 if its value has none of the mask's bits.
   */
  private static void note(int[] values, int mask, int[] notes) {
    for (int i = 0; i < notes.length; i++) {
      notes[i] = (notes[i] >>> 1) | (((values[i] & mask) - 1) & Integer.MIN_VALUE);
    }
  }

  /** Appends the noted values to the offers, and returns their new count. */
  private static int pick(int[][] values, int[] notes, char[] offers, int start) {
    int count = start;
    for (int lane = 0; lane < LANES; lane++) {
      for (int steps = notes[lane]; steps != 0; steps &= steps - 1) {
        offers[count++] = (char) values[Integer.numberOfTrailingZeros(steps)][lane];
      }
    }
    return count;
  }

  /** For a number that is not negative. A branch would keep a loop from being vectorised. */
  private static int oneIfZero(int number) {
    return (number - 1) >>> 31;
  }

  /** The generator on a line: 0 for A and 1 for B. */
  static Duelist generator(Input input, int line) {
    String template = "Generator " + "AB".charAt(line) + " starts with {}";
    int start = input.trimmed().lines(2).get(line).ints(template, 0, Duelist.MODULUS - 1)[0];
    return new Duelist(start, line == 0 ? FACTOR_A : FACTOR_B);
  }
}
