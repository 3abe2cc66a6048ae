package aoc.year2015;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Day 5: Doesn't He Have Intern-Elves For This?
 *
 * <p>Techniques: strings.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Can you test each of the three rules by itself?</i>
 *
 * <p>Write one small test for each rule, as a scan along the string, and count the strings that
 * pass all three. Vowels are counted with their repeats: they need not differ.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Where is the earliest place at which a pair of letters may come again?</i>
 *
 * <p>Two places further on, or the two would share a letter. So for each position, search for its
 * pair in the rest of the string from there. The other rule compares each letter with the one two
 * places later.
 *
 * <h2>The code</h2>
 *
 * <p>{@link Day05Plain} writes each rule as a regular expression.
 */
@AutoService(Day.class)
public final class Day05 extends Day {
  private static final List<String> FORBIDDEN = List.of("ab", "cd", "pq", "xy");

  @Override
  public List<Example> examples() {
    // The first two are nice by the old rules. The last two are by the new, as the pairs in the
    // second overlap.
    return List.of(Example.of("moonrise\nzeeel\nbanana\nxyxyuuu\n").part1(2).part2(2));
  }

  @Override
  public Object part1(Input input) {
    return strings(input)
        .filter(
            text ->
                vowels(text) >= 3
                    && repeatsLetter(text, 1)
                    && FORBIDDEN.stream().noneMatch(text::contains))
        .count();
  }

  @Override
  public Object part2(Input input) {
    return strings(input).filter(text -> repeatsLetter(text, 2) && repeatsPair(text)).count();
  }

  private static long vowels(String text) {
    return text.chars().filter(letter -> "aeiou".indexOf(letter) >= 0).count();
  }

  private static boolean repeatsLetter(String text, int distance) {
    return IntStream.range(distance, text.length())
        .anyMatch(i -> text.charAt(i) == text.charAt(i - distance));
  }

  private static boolean repeatsPair(String text) {
    return IntStream.range(2, text.length())
        .anyMatch(end -> text.indexOf(text.substring(end - 2, end), end) >= 0);
  }

  static Stream<String> strings(Input input) {
    return input.trimmed().lines().stream().map(line -> line.only("abcdefghijklmnopqrstuvwxyz"));
  }
}
