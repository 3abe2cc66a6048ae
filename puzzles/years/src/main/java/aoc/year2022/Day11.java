package aoc.year2022;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Numbers;
import com.google.auto.service.AutoService;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Day 11: Monkey in the Middle.
 *
 * <p>Techniques: simulation, modular arithmetic, cycle detection.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What happens to an item that is thrown to a monkey whose turn is still to come?</i>
 *
 * <p>It is inspected again in the same round. So give each monkey a queue, empty the queues in
 * order, and count the inspections. An operand may be the old value itself, and squares outgrow 32
 * bits.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What do the monkeys ever ask about a worry level?</i>
 *
 * <p>Only whether their divisors divide it. Sums and products keep remainders, so reduce each level
 * modulo the product of all the divisors, and no test changes. Reducing by the current monkey's
 * divisor alone would spoil the others' tests. Use 64 bits, for the answer too.
 *
 * <h2>The code</h2>
 *
 * <p>Items never affect each other, so each is followed alone. In part 2 an item soon starts a
 * round as it did before, with the same monkey and remainder, and the rest of its rounds repeat.
 */
@AutoService(Day.class)
public final class Day11 extends Day {
  private static final int CALM_ROUNDS = 20;
  private static final int ANXIOUS_ROUNDS = 10_000;
  private static final BigInteger RELIEF = BigInteger.valueOf(3);
  private static final int MOST_WORRY_BITS = 1 << 16;

  /** Every operation has the form {@code (square * old + factor) * old + addend}. */
  private record Operation(long square, long factor, long addend) {
    long apply(long old) {
      return Math.addExact(Math.multiplyExact(square * old + factor, old), addend);
    }

    BigInteger apply(BigInteger old) {
      return old.multiply(BigInteger.valueOf(square))
          .add(BigInteger.valueOf(factor))
          .multiply(old)
          .add(BigInteger.valueOf(addend));
    }
  }

  private record Monkey(int[] items, Operation operation, int divisor, int ifTrue, int ifFalse) {
    int target(long remainder) {
      return remainder == 0 ? ifTrue : ifFalse;
    }
  }

  private record Item(int holder, long worry) {}

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of(
                """
        Monkey 0:
          Starting items: 11, 40
          Operation: new = old * 4
          Test: divisible by 5
            If true: throw to monkey 1
            If false: throw to monkey 2

        Monkey 1:
          Starting items: 7
          Operation: new = old * old
          Test: divisible by 3
            If true: throw to monkey 2
            If false: throw to monkey 0

        Monkey 2:
          Starting items: 23
          Operation: new = old + 2
          Test: divisible by 7
            If true: throw to monkey 1
            If false: throw to monkey 0
        """)
            .part1(4_830)
            .part2(843_690_001L));
  }

  @Override
  public Object part1(Input input) {
    List<Monkey> monkeys = parse(input);
    long[] inspections = new long[monkeys.size()];
    items(monkeys).forEach(item -> followCalmly(item, monkeys, inspections));
    return monkeyBusiness(inspections);
  }

  @Override
  public Object part2(Input input) {
    List<Monkey> monkeys = parse(input);
    long modulus = monkeys.stream().mapToLong(Monkey::divisor).reduce(1, Numbers::lcm);
    long[] inspections = new long[monkeys.size()];
    items(monkeys).forEach(item -> followAnxiously(item, monkeys, modulus, inspections));
    return monkeyBusiness(inspections);
  }

  private static void followCalmly(Item item, List<Monkey> monkeys, long[] inspections) {
    BigInteger worry = BigInteger.valueOf(item.worry());
    for (int holder = item.holder(), round = 0; round < CALM_ROUNDS; ) {
      inspections[holder]++;
      Monkey monkey = monkeys.get(holder);
      worry = monkey.operation().apply(worry).divide(RELIEF);
      if (worry.bitLength() > MOST_WORRY_BITS) {
        throw new DeclinedException("a worry level outgrows " + MOST_WORRY_BITS + " bits");
      }
      int target = monkey.target(worry.mod(BigInteger.valueOf(monkey.divisor())).longValue());
      round += target < holder ? 1 : 0;
      holder = target;
    }
  }

  private static void followAnxiously(
      Item start, List<Monkey> monkeys, long modulus, long[] inspections) {
    Map<Item, Integer> roundOf = new HashMap<>();
    List<Item> history = new ArrayList<>();
    long[] ignored = new long[inspections.length];
    Item item = start;
    while (history.size() < ANXIOUS_ROUNDS && roundOf.putIfAbsent(item, history.size()) == null) {
      history.add(item);
      item = playRound(item, monkeys, modulus, ignored, 0);
    }
    int firstRepeated = roundOf.getOrDefault(item, history.size());
    int period = history.size() - firstRepeated;
    for (int round = 0; round < history.size(); round++) {
      int times = round < firstRepeated ? 1 : 1 + (ANXIOUS_ROUNDS - 1 - round) / period;
      playRound(history.get(round), monkeys, modulus, inspections, times);
    }
  }

  /**
   * Plays an item's round, counting it so many times. It ends with a throw to a monkey that has had
   * its turn.
   */
  private static Item playRound(
      Item item, List<Monkey> monkeys, long modulus, long[] inspections, int times) {
    long worry = item.worry();
    for (int holder = item.holder(); ; ) {
      inspections[holder] += times;
      Monkey monkey = monkeys.get(holder);
      worry = monkey.operation().apply(worry) % modulus;
      int target = monkey.target(worry % monkey.divisor());
      if (target < holder) {
        return new Item(target, worry);
      }
      holder = target;
    }
  }

  private static long monkeyBusiness(long[] inspections) {
    Arrays.sort(inspections);
    return Math.multiplyExact(
        inspections[inspections.length - 1], inspections[inspections.length - 2]);
  }

  private static Stream<Item> items(List<Monkey> monkeys) {
    return IntStream.range(0, monkeys.size())
        .boxed()
        .flatMap(
            holder ->
                Arrays.stream(monkeys.get(holder).items())
                    .mapToObj(worry -> new Item(holder, worry)));
  }

  private static List<Monkey> parse(Input input) {
    List<List<Line>> notes = input.trimmed().paragraphs();
    if (notes.size() < 2) {
      throw new BadInputException("expected at least two monkeys");
    }
    return IntStream.range(0, notes.size())
        .mapToObj(id -> monkey(notes.get(id), id, notes.size()))
        .toList();
  }

  private static Monkey monkey(List<Line> lines, int id, int monkeys) {
    lines.get(0).fields("Monkey " + id + ":");
    if (lines.size() != 6) {
      throw lines.get(0).error("expected 6 lines for this monkey, but found " + lines.size());
    }
    Line items = lines.get(1).fields("  Starting items:{}").get(0);
    Monkey monkey =
        new Monkey(
            items.isEmpty()
                ? new int[0]
                : items.split(",").stream()
                    .mapToInt(item -> item.ints("{}", 0, Integer.MAX_VALUE)[0])
                    .toArray(),
            operation(lines.get(2)),
            lines.get(3).ints("  Test: divisible by {}", 1, Integer.MAX_VALUE)[0],
            lines.get(4).ints("    If true: throw to monkey {}", 0, monkeys - 1)[0],
            lines.get(5).ints("    If false: throw to monkey {}", 0, monkeys - 1)[0]);
    if (monkey.ifTrue() == id || monkey.ifFalse() == id) {
      throw lines.get(0).error("this monkey throws to itself");
    }
    return monkey;
  }

  private static Operation operation(Line line) {
    List<Line> fields = line.fields("  Operation: new = old {} {}");
    boolean byItself = fields.get(1).text().equals("old");
    int operand = byItself ? 0 : fields.get(1).toInt(0, Integer.MAX_VALUE);
    return switch (fields.get(0).text()) {
      case "+" -> new Operation(0, byItself ? 2 : 1, operand);
      case "*" -> new Operation(byItself ? 1 : 0, operand, 0);
      default -> throw fields.get(0).expected("+ or *");
    };
  }
}
