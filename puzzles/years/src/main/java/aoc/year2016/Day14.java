package aoc.year2016;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.years.Md5;
import aoc.years.Md5Lanes;
import aoc.years.OrderedSearch;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Day 14: One-Time Pad.
 *
 * <p>Techniques: hashing, sliding window.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How often do you need the hash of any one index?</i>
 *
 * <p>Many times, since each candidate looks a thousand indexes ahead, so keep the hashes in a list.
 * Only a hash's first triple counts, and it cannot confirm itself. Judge the indexes strictly in
 * order: a later one may be confirmed sooner than an earlier one, so counting keys as their runs of
 * five turn up can name the wrong last key.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Can you make sure that no index is ever stretched twice?</i>
 *
 * <p>Stretching has no short cut, and takes some fifty million hashes in all, so keep each index's
 * result. Every round hashes the lower-case hexadecimal text of the round before, and not its
 * bytes. Make that text with a table of digits, since a general formatter can cost more than the
 * hash.
 *
 * <h2>The code</h2>
 *
 * <p>The hashes of one index form a chain, but different indexes are independent, so {@link
 * Md5Lanes} does a thousand side by side, and each core has its own thousand. Of each hash only its
 * first triple and its runs of five are kept. {@link Day14Plain} makes one hash after another.
 */
@AutoService(Day.class)
public final class Day14 extends Day {
  static final Parameter STRETCH =
      Parameter.of("stretch", 0, "the additional hashings of each hash").inPart2(2016);
  static final int KEYS = 64;
  static final int WINDOW = 1000;

  /** Real salts need about 25,000. */
  static final int MOST_INDEXES = 200_000;

  private static final int NO_TRIPLE = -1;

  /**
   * The runs in a hash.
   *
   * @param triple the digit of its first run of three
   * @param fives a bit for each digit that has a run of five
   */
  private record Runs(int triple, int fives) {}

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of("pepper\n").part1(36405),
        Example.of("pepper\n").named("a short stretch").with(STRETCH, 3).part2(36164));
  }

  @Override
  public Object part1(Input input) {
    return lastKey(input, OrderedSearch.everyCore());
  }

  @Override
  public Object part2(Input input) {
    return part1(input);
  }

  static int lastKey(Input input, int threads) {
    String salt = Md5.key(input);
    int stretch = input.getInt(STRETCH, 0, 100_000);
    Pad pad = new Pad();
    Supplier<IntFunction<List<Runs>>> workers =
        () -> {
          Md5Lanes lanes = new Md5Lanes(salt);
          return batch -> runsOfBatch(lanes, batch, stretch, pad);
        };
    if (!OrderedSearch.run(threads, MOST_INDEXES / Md5Lanes.LANES, workers, pad::completedBy)) {
      throw tooFewKeys();
    }
    return pad.index;
  }

  static DeclinedException tooFewKeys() {
    return new DeclinedException("it tries only the indexes below " + MOST_INDEXES);
  }

  private static List<Runs> runsOfBatch(Md5Lanes lanes, int batch, int stretch, Pad pad) {
    lanes.hashBatch(batch);
    for (int i = 0; i < stretch; i++) {
      if (pad.complete) {
        return List.of(); // An earlier batch has ended the search, which only waits for this one.
      }
      lanes.rehash();
    }
    return IntStream.range(0, Md5Lanes.LANES).mapToObj(lane -> runs(lanes, lane)).toList();
  }

  private static Runs runs(Md5Lanes lanes, int lane) {
    int triple = NO_TRIPLE;
    int fives = 0;
    int previous = -1;
    int run = 0;
    for (int quarter = 0; quarter < 4; quarter++) {
      int digits = lanes.quarter(lane, quarter);
      for (int shift = 28; shift >= 0; shift -= 4) {
        int digit = (digits >>> shift) & 0xf;
        run = digit == previous ? run + 1 : 1;
        previous = digit;
        if (run >= 3) {
          triple = triple == NO_TRIPLE ? digit : triple;
          fives |= run >= 5 ? 1 << digit : 0;
        }
      }
    }
    return new Runs(triple, fives);
  }

  /** Counts keys, as far as the hashes so far decide them. */
  private static final class Pad {
    private final List<Integer> triples = new ArrayList<>();

    /** For each digit, the indexes that have five of it in a row. */
    private final List<BitSet> fives = Stream.generate(BitSet::new).limit(16).toList();

    private int keys;

    /** The first index that is undecided, or in the end that of the last key. */
    private int index;

    private volatile boolean complete;

    boolean completedBy(List<Runs> batch) {
      for (Runs runs : batch) {
        for (int digits = runs.fives(); digits != 0; digits &= digits - 1) {
          fives.get(Integer.numberOfTrailingZeros(digits)).set(triples.size());
        }
        triples.add(runs.triple());
      }
      for (; index < triples.size(); index++) {
        int triple = triples.get(index);
        if (triple != NO_TRIPLE) {
          int five = fives.get(triple).nextSetBit(index + 1);
          if (five < 0 && index + WINDOW >= triples.size()) {
            return false;
          }
          if (five >= 0 && five <= index + WINDOW && ++keys == KEYS) {
            complete = true;
            return true;
          }
        }
      }
      return false;
    }
  }
}
