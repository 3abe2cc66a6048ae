package aoc.year2015;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Counter;
import aoc.toolkit.Day;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Day 10: Elves Look, Elves Say.
 *
 * <p>Techniques: strings, simulation, counting.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How do you find where a run of equal digits ends?</i>
 *
 * <p>Walk along the sequence, count how long the digit stays the same, and write out that count and
 * the digit. Do not forget the last run. The sequence grows by about a third each time, so append
 * to a buffer and do not build a new string for every run.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How often does your code copy each digit in one round?</i>
 *
 * <p>The sequence reaches some millions of digits. That is quick if a round is one pass that
 * appends to a buffer, and hopeless if it joins strings or cuts the front off one, since each of
 * those copies everything.
 *
 * <h2>The code</h2>
 *
 * <p>A sequence's last digit never changes. So it can be cut wherever the part on the right will
 * never start with the digit left of the cut, as the two parts then never share a run. Conway found
 * that any sequence soon falls into pieces of about a hundred kinds, so it is enough to count each
 * kind. His table is not needed here: every cut is proved before it is made. {@link Day10Plain}
 * writes the whole sequence out.
 */
@AutoService(Day.class)
public final class Day10 extends Day {
  static final Parameter ROUNDS =
      Parameter.of("rounds", 40, "how often the sequence is read aloud").inPart2(50);

  /** The digits after a cut that are followed to prove it. */
  private static final int WINDOW = 16;

  private final Map<String, List<String>> successors = new HashMap<>();
  private final Budget budget =
      new Budget(5_000_000, "the sequence does not fall into small pieces");

  @Override
  public List<Example> examples() {
    return List.of(Example.of("3112\n").part1(212048).part2(3002354));
  }

  @Override
  public Object part1(Input input) {
    Counter<String> pieces = Counter.of(List.of(parse(input)));
    for (int round = input.getInt(ROUNDS, 0, 1000); round > 0; round--) {
      Counter<String> next = new Counter<>();
      pieces
          .asMap()
          .forEach(
              (piece, count) ->
                  successors
                      .computeIfAbsent(piece, key -> cut(say(key)))
                      .forEach(each -> next.add(each, count)));
      pieces = next;
    }
    return pieces.asMap().entrySet().stream()
        .mapToLong(kind -> Math.multiplyExact(kind.getValue(), kind.getKey().length()))
        .reduce(0, Math::addExact);
  }

  @Override
  public Object part2(Input input) {
    return part1(input);
  }

  private List<String> cut(String digits) {
    List<String> pieces = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= digits.length(); end++) {
      if (end == digits.length()
          || neverStartsWith(digits.charAt(end - 1), Front.of(digits, end))) {
        pieces.add(digits.substring(start, end));
        start = end;
      }
    }
    return pieces;
  }

  /**
   * Follows a front until it comes round again. If too little of it stays known, there is no proof.
   */
  private boolean neverStartsWith(char digit, Front first) {
    Set<Front> seen = new HashSet<>();
    for (Front front = first;
        !front.digits().isEmpty() && front.digits().charAt(0) != digit;
        front = front.next()) {
      budget.spend(1);
      if (!seen.add(front)) {
        return true;
      }
    }
    return false;
  }

  /** The first digits of a sequence, and whether they are all of it. */
  private record Front(String digits, boolean whole) {
    static Front of(String sequence, int start) {
      int end = Math.min(sequence.length(), start + WINDOW);
      return new Front(sequence.substring(start, end), end == sequence.length());
    }

    Front next() {
      String said = say(digits);
      if (whole) {
        return of(said, 0);
      }
      // The last run may go on beyond what is known. Its count has at most two digits.
      int run = 1;
      while (run < digits.length()
          && digits.charAt(digits.length() - 1 - run) == digits.charAt(digits.length() - 1)) {
        run++;
      }
      int known = said.length() - (run < 10 ? 2 : 3);
      return new Front(said.substring(0, Math.min(known, WINDOW)), /* whole= */ false);
    }
  }

  static String say(String digits) {
    StringBuilder said = new StringBuilder();
    for (int start = 0, end = 0; start < digits.length(); start = end) {
      while (end < digits.length() && digits.charAt(end) == digits.charAt(start)) {
        end++;
      }
      said.append(end - start).append(digits.charAt(start));
    }
    return said.toString();
  }

  static String parse(Input input) {
    return input.trimmed().line().only("0123456789");
  }
}
