package aoc.year2017;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Day 4: High-Entropy Passphrases.
 *
 * <p>Techniques: sets, sorting, strings.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What happens to repeated words when you put them into a set?</i>
 *
 * <p>They count once. So a passphrase is valid if the set of its words is as large as the list of
 * them.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How can you write a word so that all of its anagrams look the same?</i>
 *
 * <p>Sort its letters. Anagrams then become repeats, which a set of the sorted words finds. A set
 * of a word's letters will not do, as it forgets how often each occurs.
 */
@AutoService(Day.class)
public final class Day04 extends Day {

  @Override
  public List<Example> examples() {
    return List.of(Example.of("elf toy elf\nstar rats\nsnow sled\n").part1(2).part2(1));
  }

  @Override
  public Object part1(Input input) {
    return countValid(input, word -> word);
  }

  @Override
  public Object part2(Input input) {
    return countValid(input, Day04::sortedLetters);
  }

  private static int countValid(Input input, UnaryOperator<String> essence) {
    int valid = 0;
    for (Line line : Require.lines(input)) {
      List<Line> words = line.words();
      if (words.isEmpty()) {
        throw line.expected("a passphrase");
      }
      Set<String> different = new HashSet<>();
      words.forEach(word -> different.add(essence.apply(word.only(Require.LETTERS))));
      valid += different.size() == words.size() ? 1 : 0;
    }
    return valid;
  }

  private static String sortedLetters(String word) {
    char[] letters = word.toCharArray();
    Arrays.sort(letters);
    return new String(letters);
  }
}
