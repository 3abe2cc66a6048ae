package aoc.year2015;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.years.Md5;
import aoc.years.OrderedSearch;
import aoc.years.ZeroHashes;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 4: The Ideal Stocking Stuffer.
 *
 * <p>Techniques: hashing, brute force.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Does the hash of one number tell you anything about the hash of the next?</i>
 *
 * <p>It does not, so try the numbers in order, with the MD5 of your language's library. Hash the
 * key followed by the number in decimal digits, and leave out the line break after the key. Some
 * ways of printing a hash drop its leading zeros, which are just what you are looking for.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How many more tries should one more zero take, and what does each try waste?</i>
 *
 * <p>Expect sixteen times as many, which is millions. If that is slow, look at the hash's bytes and
 * do not turn them into text: six zero digits are three zero bytes.
 *
 * <h2>The code</h2>
 *
 * <p>Since every number must be tried, the trying is made fast: {@link ZeroHashes} uses vector
 * instructions on every core. {@link Day04Plain} hashes one number after another.
 */
@AutoService(Day.class)
public final class Day04 extends Day {
  static final Parameter ZEROS =
      Parameter.of("zeros", 5, "the zeros that a hash starts with").inPart2(6);

  @Override
  public List<Example> examples() {
    // This key was chosen for its early hits.
    return List.of(Example.of("coinah\n").part1(276541).part2(568344));
  }

  @Override
  public Object part1(Input input) {
    return mine(input, OrderedSearch.everyCore());
  }

  @Override
  public Object part2(Input input) {
    return part1(input);
  }

  static int mine(Input input, int threads) {
    List<ZeroHashes.Hit> hits =
        ZeroHashes.upTo(
            Md5.key(input), input.getInt(ZEROS, 1, 8), threads, hit -> hit.number() > 0);
    return hits.get(hits.size() - 1).number();
  }
}
