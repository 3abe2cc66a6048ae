package aoc.year2016;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 16: Dragon Checksum.
 *
 * <p>Techniques: strings, recursion.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>At what point do you cut the data, and when is the checksum finished?</i>
 *
 * <p>The disk is small, so do as you are told: grow the data until it is long enough, cut it to the
 * disk's length, and only then start to pair digits. Pair them without overlap, again and again,
 * until the length is odd.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which digits of the data decide one digit of the final checksum?</i>
 *
 * <p>One chunk, whose length is the greatest power of two that divides the disk's length. The digit
 * is 1 if that chunk has an even number of ones, so a single pass is enough. Keep the data in an
 * array of bytes, and never join strings in a loop.
 *
 * <h2>The code</h2>
 *
 * <p>The ones in any start of the data are counted without writing it out, because its second half
 * mirrors its first.
 */
@AutoService(Day.class)
public final class Day16 extends Day {
  static final Parameter DISK =
      Parameter.of("disk", 272, "the length of the disk").inPart2(35_651_584);

  @Override
  public List<Example> examples() {
    return List.of(Example.of("1101\n").part1("11000111001100111").part2("11011111111101011"));
  }

  @Override
  public Object part1(Input input) {
    String seed = input.trimmed().line().only("01");
    int disk = input.getInt(DISK, 2, Integer.MAX_VALUE);
    int chunk = Integer.lowestOneBit(disk);
    if (chunk == 1 || disk / chunk > 10_000) {
      throw new BadInputException(
          "parameter disk: expected an even length with a checksum of at most 10000 digits");
    }
    StringBuilder checksum = new StringBuilder();
    for (int start = 0; start < disk; start += chunk) {
      checksum.append(1 - (ones(seed, start + chunk) - ones(seed, start)) % 2);
    }
    return checksum;
  }

  @Override
  public Object part2(Input input) {
    return part1(input);
  }

  /** The ones among the first digits of the data. */
  private static long ones(String seed, long count) {
    if (count <= seed.length()) {
      return seed.chars().limit(count).filter(digit -> digit == '1').count();
    }
    long half = seed.length();
    while (2 * half + 1 < count) {
      half = 2 * half + 1;
    }
    // A digit beyond the middle 0 and its mirror image have a single 1 between them.
    long mirrored = count - half - 1;
    return mirrored + ones(seed, half - mirrored);
  }
}
