package aoc.year2016;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/**
 * Day 10: Balance Bots.
 *
 * <p>Techniques: simulation, stacks and queues.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Are the lines steps to take in order, or rules that wait for their moment?</i>
 *
 * <p>They are rules, so read them all first. Then keep a queue of chips on their way, which starts
 * with those from the input bins. A bot that receives its second chip sends both on; note what it
 * compared. Bots and outputs are numbered separately, so the same number can mean either.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Did your simulation stop before the factory did?</i>
 *
 * <p>Let it run until no chip is on its way, and record each chip that lands in an output. Then
 * multiply the chips of the three outputs that are asked for.
 */
@AutoService(Day.class)
public final class Day10 extends Day {
  static final Parameter LOW =
      Parameter.of("low", 17, "the lower of the two chips that are compared");
  static final Parameter HIGH =
      Parameter.of("high", 61, "the higher of the two chips that are compared");

  private record Place(String kind, int number) {}

  private record Rule(Place low, Place high) {}

  private record Delivery(int chip, Place to) {}

  private record Comparison(int bot, int low, int high) {}

  private final Map<Place, Rule> rules = new HashMap<>();
  private final Queue<Delivery> deliveries = new ArrayDeque<>();
  private final Map<Place, List<Integer>> held = new HashMap<>();

  @Override
  public List<Example> examples() {
    // Bot 4 passes the 17 on to bot 9, which already holds the 61.
    return List.of(
        Example.of(
                """
      bot 9 gives low to output 1 and high to output 2
      value 17 goes to bot 4
      value 61 goes to bot 9
      bot 4 gives low to output 0 and high to bot 9
      value 10 goes to bot 4
      """)
            .part1(9)
            .part2(10 * 17 * 61));
  }

  @Override
  public Object part1(Input input) {
    int low = input.getInt(LOW);
    int high = input.getInt(HIGH);
    int[] bots =
        run(input).stream()
            .filter(each -> each.low() == low && each.high() == high)
            .mapToInt(Comparison::bot)
            .distinct()
            .toArray();
    if (bots.length != 1) {
      throw new BadInputException(
          "expected one bot to compare " + low + " with " + high + ", but found " + bots.length);
    }
    return bots[0];
  }

  @Override
  public Object part2(Input input) {
    run(input);
    long product = 1;
    for (int output = 0; output < 3; output++) {
      List<Integer> chips = held.getOrDefault(new Place("output", output), List.of());
      if (chips.size() != 1) {
        throw new BadInputException(
            "expected one chip in output " + output + ", but found " + chips.size());
      }
      product = Math.multiplyExact(product, chips.get(0));
    }
    return product;
  }

  private List<Comparison> run(Input input) {
    input.trimmed().lines().forEach(this::read);
    Budget budget = new Budget(200_000, "the bots pass chips round without end");
    List<Comparison> comparisons = new ArrayList<>();
    while (!deliveries.isEmpty()) {
      budget.spend(1);
      Delivery delivery = deliveries.remove();
      List<Integer> chips = held.computeIfAbsent(delivery.to(), place -> new ArrayList<>());
      chips.add(delivery.chip());
      if (chips.size() == 2 && delivery.to().kind().equals("bot")) {
        Rule rule = rules.get(delivery.to());
        if (rule == null) {
          throw new BadInputException(
              "bot " + delivery.to().number() + " has two chips, but no instruction");
        }
        Comparison comparison =
            new Comparison(delivery.to().number(), Collections.min(chips), Collections.max(chips));
        comparisons.add(comparison);
        deliveries.add(new Delivery(comparison.low(), rule.low()));
        deliveries.add(new Delivery(comparison.high(), rule.high()));
        chips.clear();
      }
    }
    return comparisons;
  }

  private void read(Line line) {
    if (line.startsWith("value")) {
      List<Line> fields = line.fields("value {} goes to {}");
      deliveries.add(new Delivery(fields.get(0).toInt(0, Integer.MAX_VALUE), place(fields.get(1))));
    } else {
      List<Line> fields = line.fields("bot {} gives low to {} and high to {}");
      Place bot = new Place("bot", fields.get(0).toInt(0, Integer.MAX_VALUE));
      if (rules.put(bot, new Rule(place(fields.get(1)), place(fields.get(2)))) != null) {
        throw line.error("this bot already has an instruction");
      }
    }
  }

  private static Place place(Line text) {
    String kind = text.startsWith("output") ? "output" : "bot";
    return new Place(kind, text.ints(kind + " {}", 0, Integer.MAX_VALUE)[0]);
  }
}
