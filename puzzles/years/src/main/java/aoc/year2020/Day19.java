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
 * <p>Techniques: parsing, recursion.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>If a rule starts to match at some position of a message, where can that match end?</i>
 *
 * <p>Write one function that says so, as a set of positions. A letter ends one further on if it
 * stands there, and otherwise nowhere. A sequence feeds each end of one rule to the next rule as a
 * start. A choice unites the ends of its options. This is parsing by recursive descent. For the
 * message aab:
 *
 * <pre>{@code
 * 0: 1 2          rule 1 from 0 ends at 1 or 2     a|ab or aa|b
 * 1: 3 | 3 3      rule 2 from 1 ends at 3          a ab|
 * 2: 3 4          rule 2 from 2 ends nowhere
 * 3: "a"          rule 0 from 0 ends at 3, which is the whole message
 * 4: "b"
 * }</pre>
 *
 * <p>A message is valid if its length is among the ends of rule 0 from position 0; to match only
 * its beginning is not enough. The rules are not listed in order, and a letter may be asked for
 * beyond the end of the message.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>A rule can now match several lengths from one start. Does your matcher try them all, or
 * settle for the first?</i>
 *
 * <p>If it keeps every possible end, just replace the two rules. They cannot loop for ever, since
 * each reads some letters before it comes back to itself. A matcher that settles for one end goes
 * wrong, whether that is the shortest or the longest. Say that rule 42 were the letter a, and rule
 * 31 the letter b:
 *
 * <pre>{@code
 * aaaabb     rule 8 from 0 ends at 1, 2, 3 or 4
 *            rule 11 from 1 ends nowhere, from 2 at 6, from 3 at 5, from 4 nowhere
 *            so only the end at 2 leads to a whole match
 * }</pre>
 *
 * <p>To use regular expressions instead, note that rule 0 now means some matches of rule 42, and
 * then fewer of rule 31, but at least one. Try each count of the latter that the message has room
 * for.
 *
 * <h2>The code</h2>
 *
 * <p>It remembers the ends of each rule and start. That decides any grammar in which a rule
 * consumes a letter before it comes back to itself, and nothing is assumed of rules 42 and 31.
 * Rules that can match one text in many ways, such as {@code 0: 1 | 1 0 0}, take cubic time, so the
 * work has a limit.
 */
@AutoService(Day.class)
public final class Day19 extends Day {
  /** The work allowed: about a second, and more for a long input than real rules need. */
  private static final long STEPS = 200_000_000;

  private static final long STEPS_PER_LETTER = 200;

  /** A letter, or else sequences of rule numbers to choose from. */
  private record Rule(Line place, String letter, List<int[]> options) {}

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

  /** One message, and what is known so far of the rules that match within it. */
  private static final class Message {
    /** Bounds the table and the depth of the recursion. */
    private static final int LONGEST = 500;

    private static final int[] NOWHERE = {};

    /** Marks ends that are being worked out. It is told from {@link #NOWHERE} by identity. */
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

    /** Where a match of a rule can end, ascending. */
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

    /** Where a match of several rules in a row can end. */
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
      int i = 0;
      int j = 0;
      while (i < a.length || j < b.length) {
        int fromA = i < a.length ? a[i] : Integer.MAX_VALUE;
        int fromB = j < b.length ? b[j] : Integer.MAX_VALUE;
        merged[size++] = Math.min(fromA, fromB);
        i += fromA <= fromB ? 1 : 0;
        j += fromB <= fromA ? 1 : 0;
      }
      return Arrays.copyOf(merged, size);
    }
  }

  /** The rules by number. A later line replaces an earlier one. */
  private static Rule[] rules(List<Line> lines) {
    SortedMap<Integer, Rule> rules = new TreeMap<>();
    for (Line line : lines) {
      List<Line> sides = line.fields("{}: {}");
      rules.put(ruleNumber(sides.get(0)), rule(sides.get(1)));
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

  private static Rule rule(Line body) {
    if (body.startsWith("\"")) {
      return new Rule(body, body.fields("\"{}\"").get(0).only(Require.LETTERS), List.of());
    }
    List<int[]> options =
        body.split(" | ").stream()
            .map(option -> option.split(" ").stream().mapToInt(Day19::ruleNumber).toArray())
            .toList();
    return new Rule(body, "", options);
  }

  private static int ruleNumber(Line text) {
    return text.toInt(0, 999);
  }
}
