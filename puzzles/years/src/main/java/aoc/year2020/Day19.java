package aoc.year2020;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.years.Budget;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Day 19: Monster Messages.
 *
 * <p>Ask of a rule and a position where a match could end, and remember the answers. That decides
 * any grammar in which a rule consumes a letter before it comes back to itself, so part 2's loops
 * need no special case, and nothing is assumed of rules 42 and 31. Rules that can match one text in
 * many ways, such as {@code 0: 1 | 1 0 0}, take cubic time, so the work has a limit.
 */
@AutoService(Day.class)
public final class Day19 extends Day {
  /** The work allowed: about a second, and more for a long input than real rules need. */
  private static final long STEPS = 200_000_000;

  private static final long STEPS_PER_LETTER = 200;

  /** A letter, or else sequences of rule numbers to choose from. */
  private record Rule(Line place, String letter, List<int[]> options) {
    static Rule parse(Line body) {
      return body.text().startsWith("\"")
          ? new Rule(body, body.fields("\"{}\"").get(0).only(Require.LETTERS), List.of())
          : new Rule(
              body,
              "",
              body.split(" | ").stream()
                  .map(option -> option.split(" ").stream().mapToInt(Rule::number).toArray())
                  .toList());
    }

    static int number(Line text) {
      return text.toInt(0, 999);
    }
  }

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of(
                """
            0: 8 11
            8: 42
            11: 42 31
            42: 1 1 | 1 2
            31: 2 1
            1: "a"
            2: "b"

            aaabba
            abaaaaba
            aaaaabbaba
            aababa
            bb
            """)
            .part1(1)
            .part2(3));
  }

  @Override
  public Object part1(Input input) {
    return countMatches(input, List.of());
  }

  @Override
  public Object part2(Input input) {
    return countMatches(input, Input.of("8: 42 | 42 8\n11: 42 31 | 42 11 31").lines());
  }

  private static long countMatches(Input input, List<Line> replacements) {
    List<List<Line>> blocks = input.trimmed().paragraphs(2);
    Rule[] rules = rules(Stream.concat(blocks.get(0).stream(), replacements.stream()).toList());
    Budget budget =
        new Budget(
            STEPS + STEPS_PER_LETTER * input.text().length(),
            "the rules match these messages in too many ways to try");
    return blocks.get(1).stream()
        .filter(line -> new Message(line, rules, budget).matchesRuleZero())
        .count();
  }

  /** The rules by number. A later line replaces an earlier one. */
  private static Rule[] rules(List<Line> lines) {
    SortedMap<Integer, Rule> rules = new TreeMap<>();
    for (Line line : lines) {
      List<Line> sides = line.fields("{}: {}");
      rules.put(Rule.number(sides.get(0)), Rule.parse(sides.get(1)));
    }
    IntStream used =
        rules.values().stream()
            .flatMap(rule -> rule.options().stream())
            .flatMapToInt(Arrays::stream);
    OptionalInt missing =
        IntStream.concat(IntStream.of(0), used)
            .filter(number -> !rules.containsKey(number))
            .findFirst();
    if (missing.isPresent()) {
      throw new BadInputException("rule " + missing.getAsInt() + " is needed, but not given");
    }
    Rule[] byNumber = new Rule[rules.lastKey() + 1];
    rules.forEach((number, rule) -> byNumber[number] = rule);
    return byNumber;
  }

  private static final class Message {
    /** Bounds the table and the depth of the recursion. */
    private static final int LONGEST = 500;

    private static final int[] NOWHERE = {};
    private static final int[] UNDER_WAY = {};

    private final String text;
    private final Rule[] rules;
    private final Budget budget;

    /**
     * By rule and start, where a match can end, ascending; a rule's row is made when it is first
     * tried.
     */
    private final int[][][] known;

    Message(Line line, Rule[] rules, Budget budget) {
      this.text = line.only(Require.LETTERS);
      if (text.length() > LONGEST) {
        throw line.error("a message may have at most " + LONGEST + " letters");
      }
      this.rules = rules;
      this.budget = budget;
      this.known = new int[rules.length][][];
    }

    boolean matchesRuleZero() {
      return Arrays.stream(ends(0, 0)).anyMatch(end -> end == text.length());
    }

    private int[] ends(int number, int start) {
      budget.spend(1);
      Rule rule = rules[number];
      if (!rule.letter().isEmpty()) {
        return text.startsWith(rule.letter(), start)
            ? new int[] {start + rule.letter().length()}
            : NOWHERE;
      }
      if (known[number] == null) {
        known[number] = new int[text.length() + 1][];
      }
      int[][] byStart = known[number];
      if (byStart[start] == UNDER_WAY) {
        throw rule.place().error("this rule comes back to itself without reading a letter");
      }
      if (byStart[start] == null) {
        byStart[start] = UNDER_WAY;
        int[] ends = NOWHERE;
        for (int[] sequence : rule.options()) {
          ends = union(ends, ends(sequence, start));
        }
        byStart[start] = ends;
      }
      return byStart[start];
    }

    private int[] ends(int[] sequence, int start) {
      int[] reached = ends(sequence[0], start);
      for (int i = 1; i < sequence.length; i++) {
        int[] further = NOWHERE;
        for (int position : reached) {
          further = union(further, ends(sequence[i], position));
        }
        reached = further;
      }
      return reached;
    }

    /** Merges two ascending sets. */
    private int[] union(int[] a, int[] b) {
      if (a.length == 0 || b.length == 0) {
        return a.length == 0 ? b : a;
      }
      budget.spend((long) a.length + b.length);
      int[] merged = new int[a.length + b.length];
      int size = 0;
      for (int i = 0, j = 0; i < a.length || j < b.length; size++) {
        merged[size] = j == b.length || (i < a.length && a[i] < b[j]) ? a[i] : b[j];
        i += i < a.length && a[i] == merged[size] ? 1 : 0;
        j += j < b.length && b[j] == merged[size] ? 1 : 0;
      }
      return Arrays.copyOf(merged, size);
    }
  }
}
