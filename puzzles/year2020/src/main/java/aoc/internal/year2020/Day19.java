package aoc.internal.year2020;

import static java.util.Objects.requireNonNull;

import aoc.api.Answer;
import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Day 19: Monster Messages.
 *
 * <p>Ask of a rule and a position where a match could end, and remember the answers. That decides
 * any grammar in which a rule consumes a letter before it comes back to itself, so part 2's loops
 * need no special case, and nothing is assumed of rules 42 and 31.
 */
@AutoService(Solver.class)
public final class Day19 implements Solver {
  /** A letter, or else sequences of rule numbers to choose from. */
  private record Rule(Line place, String letter, List<int[]> options) {}

  @Override
  public PuzzleId puzzle() {
    return new PuzzleId(2020, 19);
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
  public Answer part1(Input input) {
    return countMatches(input, List.of());
  }

  @Override
  public Answer part2(Input input) {
    return countMatches(input, Input.of("8: 42 | 42 8\n11: 42 31 | 42 11 31").lines());
  }

  private static Answer countMatches(Input input, List<Line> replacements) {
    List<List<Line>> blocks = input.paragraphs(2);
    Grammar grammar =
        new Grammar(Stream.concat(blocks.get(0).stream(), replacements.stream()).toList());
    return Answer.of(blocks.get(1).stream().filter(grammar::matches).count());
  }

  private static final class Grammar {
    private static final int MOST_RULES = 1000;
    private static final int LONGEST_MESSAGE = 500;
    private static final int[] NOWHERE = {};
    private static final int[] UNDER_WAY = {};

    private final Map<Integer, Rule> rules = new HashMap<>();
    private final int ruleCount;

    /** A later line replaces an earlier one with the same number. */
    Grammar(List<Line> lines) {
      for (Line line : lines) {
        List<Line> sides = line.fields("{}: {}");
        Line body = sides.get(1);
        rules.put(
            number(sides.get(0)),
            body.text().startsWith("\"")
                ? new Rule(line, body.fields("\"{}\"").get(0).only(Letters.LOWER_CASE), List.of())
                : new Rule(
                    line,
                    "",
                    body.split(" | ").stream()
                        .map(
                            option ->
                                option.split(" ").stream().mapToInt(Grammar::number).toArray())
                        .toList()));
      }
      IntStream used =
          rules.values().stream()
              .flatMap(rule -> rule.options().stream())
              .flatMapToInt(Arrays::stream);
      IntStream.concat(IntStream.of(0), used)
          .filter(number -> !rules.containsKey(number))
          .findFirst()
          .ifPresent(
              missing -> {
                throw new BadInputException("rule " + missing + " is needed, but not given");
              });
      ruleCount = Collections.max(rules.keySet()) + 1;
    }

    boolean matches(Line line) {
      String message = line.only(Letters.LOWER_CASE);
      if (message.length() > LONGEST_MESSAGE) {
        throw line.error("a message may have at most " + LONGEST_MESSAGE + " letters");
      }
      int[] ends = ends(0, message, 0, new int[(message.length() + 1) * ruleCount][]);
      return Arrays.stream(ends).anyMatch(end -> end == message.length());
    }

    private int[] ends(int number, String message, int start, int[][] known) {
      int key = start * ruleCount + number;
      if (known[key] == null) {
        known[key] = UNDER_WAY;
        known[key] = ends(requireNonNull(rules.get(number)), message, start, known);
      } else if (known[key] == UNDER_WAY) {
        throw requireNonNull(rules.get(number))
            .place()
            .error("this rule comes back to itself without reading a letter");
      }
      return known[key];
    }

    private int[] ends(Rule rule, String message, int start, int[][] known) {
      if (rule.options().isEmpty()) {
        return message.startsWith(rule.letter(), start)
            ? new int[] {start + rule.letter().length()}
            : NOWHERE;
      }
      int[] ends = NOWHERE;
      for (int[] sequence : rule.options()) {
        int[] reached = ends(sequence[0], message, start, known);
        for (int i = 1; i < sequence.length; i++) {
          int[] further = NOWHERE;
          for (int position : reached) {
            further = union(further, ends(sequence[i], message, position, known));
          }
          reached = further;
        }
        ends = union(ends, reached);
      }
      return ends;
    }

    private static int[] union(int[] a, int[] b) {
      if (a.length == 0 || b.length == 0) {
        return a.length == 0 ? b : a;
      }
      return IntStream.concat(Arrays.stream(a), Arrays.stream(b)).distinct().toArray();
    }

    private static int number(Line text) {
      return text.toInt(0, MOST_RULES - 1);
    }
  }
}
