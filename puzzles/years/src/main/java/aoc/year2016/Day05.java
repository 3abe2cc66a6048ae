package aoc.year2016;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.years.Md5;
import aoc.years.OrderedSearch;
import aoc.years.ZeroHashes;
import com.google.auto.service.AutoService;
import java.util.HexFormat;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Day 5: How About a Nice Game of Chess?
 *
 * <p>Techniques: hashing, brute force.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Is there any way to know a hash without working it out?</i>
 *
 * <p>There is none, so try every index in order with your library's MD5, and expect about a million
 * tries for each character. Turning every hash into text is the slow part. Five zero digits are two
 * zero bytes and a third byte below 16, and that byte is then the character you want.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which hits must you ignore?</i>
 *
 * <p>Those whose position is beyond the password, and those whose position is already filled: the
 * first hit for a place stays. The character is the upper half of the fourth byte. Go on until all
 * eight places are filled, which takes far more than eight hits.
 *
 * <h2>The code</h2>
 *
 * <p>Some twenty million hashes must be tried, which {@link ZeroHashes} does with vector
 * instructions on every core. The search for the second password finds the first on its way. {@link
 * Day05Plain} hashes one index after another.
 */
@AutoService(Day.class)
public final class Day05 extends Day {
  static final Parameter ZEROS = Parameter.of("zeros", 5, "the zeros that a hash starts with");
  static final int LENGTH = 8;

  record Passwords(String first, String second) {}

  private final Function<Input, Passwords> passwords =
      shared(input -> passwords(input, OrderedSearch.everyCore()));

  @Override
  public List<Example> examples() {
    return List.of(Example.of("burrow\n").with(ZEROS, 2).part1("2f7ba9b5").part2("8a5169e5"));
  }

  @Override
  public Object part1(Input input) {
    return passwords.apply(input).first();
  }

  @Override
  public Object part2(Input input) {
    return passwords.apply(input).second();
  }

  static Passwords passwords(Input input, int threads) {
    int zeros = input.getInt(ZEROS, 1, 6);
    StringBuilder first = new StringBuilder();
    SortedMap<Integer, String> second = new TreeMap<>();
    ZeroHashes.upTo(
        Md5.key(input),
        zeros,
        threads,
        hit -> {
          String digits = HexFormat.of().toHexDigits(hit.head());
          first.append(digits.charAt(zeros));
          int place = HexFormat.fromHexDigit(digits.charAt(zeros));
          if (place < LENGTH) {
            second.putIfAbsent(place, digits.substring(zeros + 1, zeros + 2));
          }
          return second.size() == LENGTH;
        });
    return new Passwords(first.substring(0, LENGTH), String.join("", second.values()));
  }
}
