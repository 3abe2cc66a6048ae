package aoc.year2020;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Day 16: Ticket Translation.
 *
 * <p>Techniques: intervals, constraint solving.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Do you need to know which field a value belongs to?</i>
 *
 * <p>No: a value is invalid if it lies in none of the ranges of any rule. Test every value of every
 * nearby ticket, and add up those that fail. Both ends belong to a range.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Most rules fit several columns. Is there one that does not?</i>
 *
 * <p>Drop the tickets that have an invalid value, and list for each rule the columns whose values
 * it all allows. In real inputs some rule has only one such column. Taking that column from the
 * other lists leaves another rule with only one, and so on. An invalid value can be zero, so do not
 * judge a ticket by the sum of its invalid values.
 */
@AutoService(Day.class)
public final class Day16 extends Day {
  private record Rule(String name, int low1, int high1, int low2, int high2) {
    static Rule parse(Line line) {
      List<Line> fields = line.fields("{}: {}-{} or {}-{}");
      int[] bounds = numbers(fields.subList(1, 5));
      String name = fields.get(0).only(Require.LETTERS + " ");
      return new Rule(name, bounds[0], bounds[1], bounds[2], bounds[3]);
    }

    boolean allows(int value) {
      return (low1 <= value && value <= high1) || (low2 <= value && value <= high2);
    }
  }

  private record Notes(List<Rule> rules, List<int[]> mine, List<int[]> nearby) {
    static Notes parse(Input input) {
      List<List<Line>> blocks = input.trimmed().paragraphs(3);
      List<Rule> rules = blocks.get(0).stream().map(Rule::parse).toList();
      List<int[]> mine = tickets(blocks.get(1), "your ticket:", rules.size());
      if (mine.size() != 1) {
        throw blocks.get(1).get(0).error("expected one ticket here, but found " + mine.size());
      }
      return new Notes(rules, mine, tickets(blocks.get(2), "nearby tickets:", rules.size()));
    }

    boolean fitsNoRule(int value) {
      for (Rule rule : rules) {
        if (rule.allows(value)) {
          return false;
        }
      }
      return true;
    }
  }

  private final Function<Input, Notes> parsed = shared(Notes::parse);

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of(
                """
            departure gate: 1-4 or 8-9
            wagon: 2-6 or 12-15
            departure hour: 3-9 or 14-20

            your ticket:
            5,17,9

            nearby tickets:
            12,7,1
            4,30,8
            3,8,4
            0,3,3
            """)
            .part1(30)
            .part2(153));
  }

  @Override
  public Object part1(Input input) {
    Notes notes = parsed.apply(input);
    return notes.nearby().stream()
        .flatMapToInt(Arrays::stream)
        .filter(notes::fitsNoRule)
        .asLongStream()
        .sum();
  }

  @Override
  public Object part2(Input input) {
    Notes notes = parsed.apply(input);
    List<int[]> valid =
        notes.nearby().stream()
            .filter(ticket -> Arrays.stream(ticket).noneMatch(notes::fitsNoRule))
            .toList();
    Map<Rule, Set<Integer>> columns = new HashMap<>();
    for (Rule rule : notes.rules()) {
      columns.put(
          rule,
          IntStream.range(0, notes.rules().size())
              .filter(column -> valid.stream().allMatch(ticket -> rule.allows(ticket[column])))
              .boxed()
              .collect(Collectors.toSet()));
    }
    return Matching.unique(columns, "rules to columns").entrySet().stream()
        .filter(match -> match.getKey().name().startsWith("departure"))
        .map(match -> BigInteger.valueOf(notes.mine().get(0)[match.getValue()]))
        .reduce(BigInteger::multiply)
        .orElseThrow(() -> new BadInputException("no rule's name starts with \"departure\""));
  }

  private static List<int[]> tickets(List<Line> block, String heading, int columns) {
    if (!block.get(0).text().equals(heading)) {
      throw block.get(0).expected("\"" + heading + "\"");
    }
    List<int[]> tickets = new ArrayList<>();
    for (Line line : block.subList(1, block.size())) {
      int[] ticket = numbers(line.split(","));
      if (ticket.length != columns) {
        throw line.error(
            "expected " + columns + " values, one for each rule, but found " + ticket.length);
      }
      tickets.add(ticket);
    }
    return tickets;
  }

  private static int[] numbers(List<Line> fields) {
    return fields.stream().mapToInt(field -> field.toInt(0, Integer.MAX_VALUE)).toArray();
  }
}
