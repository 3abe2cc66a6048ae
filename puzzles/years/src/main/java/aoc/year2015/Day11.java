package aoc.year2015;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Day 11: Corporate Policy.
 *
 * <p>Techniques: strings, backtracking.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What kind of number is a password, if its letters are digits?</i>
 *
 * <p>It is a number in base 26. Count upwards, carrying as an odometer does, and test each password
 * against the three rules. When a banned letter turns up, you can skip ahead: raise that letter,
 * and set all after it to the first of the alphabet. Three equal letters in a row are only one
 * pair.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Where does the search start this time?</i>
 *
 * <p>Run the same search from the password that you found. Step once before the first test, or you
 * will find that password again.
 *
 * <h2>The code</h2>
 *
 * <p>Rather than count through millions of passwords, this builds the next one letter by letter,
 * smallest first. Whether a start can be completed depends only on its progress towards the rules,
 * so a progress that has failed once is never tried again. {@link Day11Plain} counts.
 */
@AutoService(Day.class)
public final class Day11 extends Day {
  static final int LENGTH = 8;
  private static final String ALLOWED = "abcdefghjkmnpqrstuvwxyz";
  private static final char NO_PAIR = '0';
  private static final char TWO_PAIRS = '2';

  /**
   * All that matters about the start of a password.
   *
   * @param straight the length of the straight that it ends in, or 3 once it has had a full one
   * @param pair the letter of its one pair, or else {@code NO_PAIR} or {@code TWO_PAIRS}
   */
  private record Start(int length, char last, int straight, char pair) {
    Start with(char letter) {
      char pairs = letter != last || letter == pair ? pair : pair == NO_PAIR ? letter : TWO_PAIRS;
      return new Start(
          length + 1, letter, straight == 3 ? 3 : letter == last + 1 ? straight + 1 : 1, pairs);
    }
  }

  private final Set<Start> hopeless = new HashSet<>();

  @Override
  public List<Example> examples() {
    // The start has its straight and one pair, so the last two letters must be another pair.
    return List.of(Example.of("stuvvkbe\n").part1("stuvvkcc").part2("stuvvkdd"));
  }

  @Override
  public Object part1(Input input) {
    return next(parse(input));
  }

  @Override
  public Object part2(Input input) {
    return next(next(parse(input)));
  }

  /** After zzzzzzzz, the count wraps round. */
  private String next(String old) {
    Start empty = new Start(0, ' ', 0, NO_PAIR);
    return endingAfter(empty, old).or(() -> firstEnding(empty)).orElseThrow();
  }

  /** The first valid ending that comes after the old password's, for a start that it shares. */
  private Optional<String> endingAfter(Start start, String old) {
    if (start.length() == LENGTH) {
      return Optional.empty();
    }
    char letter = old.charAt(start.length());
    Optional<String> keepingLetter =
        ALLOWED.indexOf(letter) < 0
            ? Optional.empty()
            : endingAfter(start.with(letter), old).map(rest -> letter + rest);
    return keepingLetter.or(() -> endingAbove(start, letter));
  }

  private Optional<String> firstEnding(Start start) {
    if (start.length() == LENGTH) {
      return start.straight() == 3 && start.pair() == TWO_PAIRS
          ? Optional.of("")
          : Optional.empty();
    }
    Optional<String> ending = hopeless.contains(start) ? Optional.empty() : endingAbove(start, ' ');
    if (ending.isEmpty()) {
      hopeless.add(start);
    }
    return ending;
  }

  /** The first valid ending whose first letter is above a given one. */
  private Optional<String> endingAbove(Start start, char floor) {
    for (int i = 0; i < ALLOWED.length(); i++) {
      char letter = ALLOWED.charAt(i);
      Optional<String> rest = letter > floor ? firstEnding(start.with(letter)) : Optional.empty();
      if (rest.isPresent()) {
        return Optional.of(letter + rest.get());
      }
    }
    return Optional.empty();
  }

  static String parse(Input input) {
    Line line = input.trimmed().line();
    if (line.only("abcdefghijklmnopqrstuvwxyz").length() != LENGTH) {
      throw line.expected(LENGTH + " letters");
    }
    return line.text();
  }
}
