package aoc.year2019;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Counter;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Interval;
import aoc.toolkit.Numbers;
import aoc.toolkit.Search;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Day 14: Space Stoichiometry.
 *
 * <p>Techniques: topological order, binary search.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Work backwards from the fuel. When is it safe to round a demand up to whole batches?</i>
 *
 * <p>Once everything that uses the chemical has placed its order. So go through the reactions in
 * topological order: start with the fuel, and take a chemical only when all reactions that consume
 * it have been taken. Divide its whole demand by the batch size, round up, and add that many
 * batches' inputs to their demands. Leftovers then need no bookkeeping.
 *
 * <pre>{@code
 * 8 ORE => 4 WAX      2 WAX => 1 WICK      3 WAX, 1 WICK => 1 FUEL
 *
 * make   demand      batches   orders
 * FUEL   1           1         3 WAX, 1 WICK
 * WICK   1           1         2 WAX
 * WAX    3 + 2 = 5   2         16 ORE
 * }</pre>
 *
 * <p>To find the order, count for each chemical the reactions that consume it, and count down as
 * you take them. Rounding each order by itself would waste what is left of a batch.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>You can tell the ore for any amount of fuel. Can you turn that question round?</i>
 *
 * <p>More fuel never takes less ore, so use a binary search. Double the fuel until it takes too
 * much, and then halve the gap, to find the most that you can afford. Each try is one calculation,
 * with the whole amount as the demand for fuel, in 64 bits. Dividing by the price of one fuel gives
 * too little, since leftovers serve the next:
 *
 * <pre>
 * fuel    1    2    3    4      with 5 WAX for a fuel,
 * ore    16   24   32   40      and 8 ORE for a batch of 4 WAX
 * </pre>
 *
 * <h2>The code</h2>
 *
 * <p>It takes only the reactions that fuel depends on, and declines if those form a cycle, since
 * they then have no such order.
 */
@AutoService(Day.class)
public final class Day14 extends Day {
  private static final long CARGO = 1_000_000_000_000L;
  private static final String ORE = "ORE";
  private static final String FUEL = "FUEL";

  private record Amount(long quantity, String chemical, Line source) {}

  private record Reaction(List<Amount> inputs, Amount output) {}

  @Override
  public List<Example> examples() {
    // One fuel takes 3 + 2 = 5 WAX, so two batches. In bulk it takes 5 / 4 * 8 = 10 ore.
    return List.of(
        Example.of("8 ORE => 4 WAX\n2 WAX => 1 WICK\n3 WAX, 1 WICK => 1 FUEL\n")
            .part1(16)
            .part2(100_000_000_000L));
  }

  @Override
  public Object part1(Input input) {
    return ore(usersFirst(makers(input)), 1);
  }

  @Override
  public Object part2(Input input) {
    List<Reaction> reactions = usersFirst(makers(input));
    long tooMuch = 1;
    while (ore(reactions, tooMuch) <= CARGO) {
      tooMuch = Math.multiplyExact(tooMuch, 2);
    }
    return new Interval(tooMuch / 2, tooMuch)
            .firstWhere(fuel -> ore(reactions, fuel) > CARGO)
            .orElseThrow()
        - 1;
  }

  private static long ore(List<Reaction> usersFirst, long fuel) {
    Counter<String> demand = new Counter<>();
    demand.add(FUEL, fuel);
    for (Reaction reaction : usersFirst) {
      Amount batch = reaction.output();
      long batches = Numbers.ceilDiv(demand.get(batch.chemical()), batch.quantity());
      for (Amount input : reaction.inputs()) {
        demand.add(input.chemical(), Math.multiplyExact(batches, input.quantity()));
      }
    }
    return demand.get(ORE);
  }

  /**
   * The reactions that fuel depends on, each before those that make its inputs (Kahn's algorithm).
   */
  private static List<Reaction> usersFirst(Map<String, Reaction> makers) {
    Reaction fuel = makers.get(FUEL);
    if (fuel == null) {
      throw new BadInputException("no reaction makes " + FUEL);
    }
    Set<Reaction> needed =
        Search.breadthFirst(List.of(fuel), user -> suppliers(user, makers)).costs().keySet();
    Counter<Reaction> usersLeft =
        Counter.of(needed.stream().flatMap(user -> suppliers(user, makers).stream()).toList());
    List<Reaction> order = new ArrayList<>();
    if (usersLeft.get(fuel) == 0) {
      order.add(fuel);
    }
    for (int i = 0; i < order.size(); i++) {
      for (Reaction supplier : suppliers(order.get(i), makers)) {
        usersLeft.add(supplier, -1);
        if (usersLeft.get(supplier) == 0) {
          order.add(supplier);
        }
      }
    }
    if (order.size() < needed.size()) {
      throw new DeclinedException("some chemicals are made from each other");
    }
    return order;
  }

  /** The reactions that make the inputs of one. Ore needs none. */
  private static List<Reaction> suppliers(Reaction user, Map<String, Reaction> makers) {
    List<Reaction> suppliers = new ArrayList<>();
    for (Amount input : user.inputs()) {
      Reaction maker = makers.get(input.chemical());
      if (maker != null) {
        suppliers.add(maker);
      } else if (!input.chemical().equals(ORE)) {
        throw input.source().error("no reaction makes this");
      }
    }
    return suppliers;
  }

  /** The reaction that makes each chemical. */
  private static Map<String, Reaction> makers(Input input) {
    Map<String, Reaction> makers = new HashMap<>();
    for (Line line : input.trimmed().lines()) {
      List<Line> sides = line.fields("{} => {}");
      Reaction reaction =
          new Reaction(
              sides.get(0).split(", ").stream().map(Day14::amount).toList(), amount(sides.get(1)));
      if (reaction.output().chemical().equals(ORE)
          || makers.put(reaction.output().chemical(), reaction) != null) {
        throw sides.get(1).expected("a chemical that has no other source");
      }
    }
    return makers;
  }

  private static Amount amount(Line text) {
    List<Line> fields = text.fields("{} {}");
    return new Amount(
        fields.get(0).toInt(1, Integer.MAX_VALUE), fields.get(1).only(Require.CAPITALS), text);
  }
}
