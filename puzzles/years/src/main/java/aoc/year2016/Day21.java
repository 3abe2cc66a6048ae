package aoc.year2016;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Day 21: Scrambled Letters and Hash.
 *
 * <p>Techniques: strings, simulation.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Can you test each operation by itself before you chain them?</i>
 *
 * <p>Keep the password as a list of letters, and write a small function for each operation. A
 * rotation may be longer than the password, so take its remainder. For the rotation by a letter,
 * use the letter's index from before any rotating; for a move, take the letter out first and then
 * insert it.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which operation is hard to undo, and how few things could have come before it?</i>
 *
 * <p>Undo the operations from the last to the first. Swaps and reversals undo themselves, and plain
 * rotations and moves go the other way. For the rotation by a letter, try every rotation of the
 * text, and keep the one that the operation turns into the text at hand. With eight letters there
 * is always exactly one.
 *
 * <h2>The code</h2>
 *
 * <p>With other lengths there may be no such rotation, or several, so all that fit are kept.
 */
@AutoService(Day.class)
public final class Day21 extends Day {
  static final Parameter PASSWORD =
      Parameter.of("password", "abcdefgh", "the text to scramble, or to unscramble")
          .inPart2("fbgdceah");

  /** An operation, and a way back that gives every text which may have come before. */
  private record Operation(
      UnaryOperator<String> apply, Function<String, Stream<String>> candidates) {
    static Operation undoneBy(UnaryOperator<String> apply, UnaryOperator<String> undo) {
      return new Operation(apply, text -> Stream.of(undo.apply(text)));
    }

    static Operation ownInverse(UnaryOperator<String> apply) {
      return undoneBy(apply, apply);
    }

    Stream<String> sources(String text) {
      return candidates.apply(text).filter(source -> apply.apply(source).equals(text));
    }
  }

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of(
                """
      rotate right 2 steps
      swap letter a with letter h
      move position 6 to position 1
      rotate based on position of letter c
      reverse positions 2 through 5
      swap position 0 with position 7
      rotate left 1 step
      """)
            .part1("adcbhfeg")
            .part2("fcdgabeh"));
  }

  @Override
  public Object part1(Input input) {
    String text = password(input);
    for (Operation operation : parse(input)) {
      text = operation.apply().apply(text);
    }
    return text;
  }

  @Override
  public Object part2(Input input) {
    List<Operation> operations = parse(input);
    Budget budget = new Budget(100_000, "too many passwords may have been scrambled to this one");
    List<String> texts = List.of(password(input));
    for (int i = operations.size() - 1; i >= 0; i--) {
      texts = texts.stream().flatMap(operations.get(i)::sources).toList();
      budget.spend(texts.size() - 1L);
    }
    if (texts.size() != 1) {
      throw new BadInputException(
          "expected one password to be scrambled to this one, but found " + texts.size());
    }
    return texts.get(0);
  }

  private static String password(Input input) {
    String password = input.get(PASSWORD);
    if (password.isEmpty() || password.chars().distinct().count() < password.length()) {
      throw new BadInputException("parameter password: expected letters that all differ");
    }
    return password;
  }

  private static List<Operation> parse(Input input) {
    String letters = password(input);
    return input.trimmed().lines().stream().map(line -> operation(line, letters)).toList();
  }

  private static Operation operation(Line line, String letters) {
    int last = letters.length() - 1;
    if (line.startsWith("swap position")) {
      int[] at = line.ints("swap position {} with position {}", 0, last);
      return Operation.ownInverse(text -> swap(text, text.charAt(at[0]), text.charAt(at[1])));
    }
    if (line.startsWith("swap")) {
      List<Line> fields = line.fields("swap letter {} with letter {}");
      char one = letter(fields.get(0), letters);
      char other = letter(fields.get(1), letters);
      return Operation.ownInverse(text -> swap(text, one, other));
    }
    if (line.startsWith("rotate based")) {
      char letter = letter(line.fields("rotate based on position of letter {}").get(0), letters);
      return new Operation(
          text -> rotate(text, 1 + text.indexOf(letter) + (text.indexOf(letter) >= 4 ? 1 : 0)),
          text -> IntStream.rangeClosed(0, last).mapToObj(steps -> rotate(text, steps)));
    }
    if (line.startsWith("rotate")) {
      boolean left = line.startsWith("rotate left");
      String template =
          "rotate "
              + (left ? "left" : "right")
              + (line.text().endsWith("s") ? " {} steps" : " {} step");
      int steps = (left ? -1 : 1) * line.ints(template, 0, Integer.MAX_VALUE)[0];
      return Operation.undoneBy(text -> rotate(text, steps), text -> rotate(text, -steps));
    }
    if (line.startsWith("reverse")) {
      int[] at = line.ints("reverse positions {} through {}", 0, last);
      return Operation.ownInverse(
          text -> reverse(text, Math.min(at[0], at[1]), Math.max(at[0], at[1]) + 1));
    }
    if (line.startsWith("move")) {
      int[] at = line.ints("move position {} to position {}", 0, last);
      return Operation.undoneBy(text -> move(text, at[0], at[1]), text -> move(text, at[1], at[0]));
    }
    throw line.expected("swap, rotate, reverse or move");
  }

  private static char letter(Line text, String letters) {
    if (text.only(letters).length() > 1) {
      throw text.expected("one letter");
    }
    return text.charAt(0);
  }

  private static String swap(String text, char one, char other) {
    char[] letters = text.toCharArray();
    letters[text.indexOf(one)] = other;
    letters[text.indexOf(other)] = one;
    return new String(letters);
  }

  private static String rotate(String text, int stepsRight) {
    int cut = Math.floorMod(-stepsRight, text.length());
    return text.substring(cut) + text.substring(0, cut);
  }

  private static String reverse(String text, int start, int end) {
    return text.substring(0, start)
        + new StringBuilder(text.substring(start, end)).reverse()
        + text.substring(end);
  }

  private static String move(String text, int from, int to) {
    return new StringBuilder(text).deleteCharAt(from).insert(to, text.charAt(from)).toString();
  }
}
