package aoc.year2020;

import static java.util.Objects.requireNonNull;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.Search;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Day 7: Handy Haversacks.
 *
 * <p>Techniques: graphs, recursion.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>The rules lead from a bag to what is inside it. Which way do you need to go?</i>
 *
 * <p>Outwards, so turn them round: for each colour, list the colours that hold it directly. Start
 * from your bag, and follow those lists, with a set of the colours that you have reached. Each
 * colour counts once, and your own not at all.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>If you knew how many bags are in each inner bag, how many would be in this one?</i>
 *
 * <p>Each kind of inner bag adds its number times one more than its own contents, the one being
 * that bag itself. Write this as a function that calls itself. Many paths lead to the same colour,
 * so it pays to remember each colour's total.
 */
@AutoService(Day.class)
public final class Day07 extends Day {
  private static final String OURS = "shiny gold";

  private record Content(int count, Line colour) {}

  private final Function<Input, Map<String, List<Content>>> regulations = shared(Day07::rules);

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of(
                """
            misty teal bags contain 2 shiny gold bags, 1 flat grey bag.
            flat grey bags contain no other bags.
            shiny gold bags contain 3 soft lime bags, 2 flat grey bags.
            soft lime bags contain 4 flat grey bags.
            loud pink bags contain 1 misty teal bag.
            """)
            .part1(2)
            .part2(17));
  }

  @Override
  public Object part1(Input input) {
    Map<String, List<String>> holders = new HashMap<>();
    regulations
        .apply(input)
        .forEach(
            (outer, contents) ->
                contents.forEach(
                    inner ->
                        holders
                            .computeIfAbsent(inner.colour().text(), colour -> new ArrayList<>())
                            .add(outer)));
    return Search.breadthFirst(List.of(OURS), colour -> holders.getOrDefault(colour, List.of()))
            .costs()
            .size()
        - 1;
  }

  @Override
  public Object part2(Input input) {
    return bagsInside(OURS, regulations.apply(input), new HashMap<>(), new HashSet<>());
  }

  /** A bag that was opened but has no total yet is one that we are inside. */
  private static BigInteger bagsInside(
      String colour,
      Map<String, List<Content>> rules,
      Map<String, BigInteger> totals,
      Set<String> opened) {
    opened.add(colour);
    BigInteger total = BigInteger.ZERO;
    for (Content content : requireNonNull(rules.get(colour))) {
      String inner = content.colour().text();
      BigInteger inside =
          opened.contains(inner) ? totals.get(inner) : bagsInside(inner, rules, totals, opened);
      if (inside == null) {
        throw content.colour().error(inner + " bags end up inside themselves");
      }
      total = total.add(inside.add(BigInteger.ONE).multiply(BigInteger.valueOf(content.count())));
    }
    totals.put(colour, total);
    return total;
  }

  private static Map<String, List<Content>> rules(Input input) {
    Map<String, List<Content>> rules = new LinkedHashMap<>();
    for (Line line : input.trimmed().lines()) {
      List<Line> sides = line.fields("{} bags contain {}.");
      List<Content> contents =
          sides.get(1).text().equals("no other bags")
              ? List.of()
              : sides.get(1).split(", ").stream().map(Day07::content).toList();
      if (rules.put(sides.get(0).only(Require.LETTERS + " "), contents) != null) {
        throw line.error("a second rule for " + sides.get(0) + " bags");
      }
    }
    for (List<Content> contents : rules.values()) {
      for (Content content : contents) {
        if (!rules.containsKey(content.colour().text())) {
          throw content.colour().expected("a colour that has a rule");
        }
      }
    }
    if (!rules.containsKey(OURS)) {
      throw new BadInputException("there is no rule for " + OURS + " bags");
    }
    return rules;
  }

  private static Content content(Line phrase) {
    List<Line> fields = phrase.fields(phrase.text().endsWith("s") ? "{} {} bags" : "{} {} bag");
    return new Content(fields.get(0).toInt(1, Integer.MAX_VALUE), fields.get(1));
  }
}
