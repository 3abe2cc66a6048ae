package aoc.year2022;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Graphs;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Up to eight monkeys, each testing by another prime. One squares the worry, two multiply it and
 * the rest add. They stand in a hidden ring, and each throws to the next two. A troop is dropped if
 * a worry outgrows an int in part 1.
 */
@AutoService(Generator.class)
public final class Day11Generator implements Generator {
  private static final List<Integer> PRIMES = List.of(2, 3, 5, 7, 11, 13, 17, 19);
  private static final List<Integer> REAL_ITEMS = List.of(1, 2, 3, 4, 5, 6, 7, 8);

  /** A smaller troop has the first of these. */
  private static final String OPERATIONS = "+*+^+*++";

  private record Monkey(
      List<Integer> items, char operation, int operand, int divisor, List<Integer> targets) {
    long inspect(long worry) {
      return operation == '+' ? worry + operand : worry * (operation == '*' ? operand : worry);
    }

    String notes(int id) {
      return """
        Monkey %s:
          Starting items: %s
          Operation: new = old %s
          Test: divisible by %s
            If true: throw to monkey %s
            If false: throw to monkey %s
        """
          .formatted(
              id,
              Layouts.joined(", ", items),
              operation == '^' ? "* old" : operation + " " + operand,
              divisor,
              targets.get(0),
              targets.get(1));
    }
  }

  @Override
  public String generate(Choices choices) {
    int count = Math.min(PRIMES.size(), choices.side(3, PRIMES.size()));
    List<Monkey> troop = choices.until(() -> troop(choices, count), Day11Generator::staysCalm);
    return Layouts.numbered(troop, (number, monkey) -> monkey.notes(number - 1)).stripTrailing();
  }

  private static List<Monkey> troop(Choices choices, int count) {
    List<Integer> ids = Graphs.nodes(count);
    List<Integer> ring = choices.shuffled(ids);
    List<Integer> roles = choices.shuffled(ids);
    List<Integer> divisors = choices.shuffled(PRIMES);
    List<Integer> items = choices.shuffled(REAL_ITEMS);
    return choices.each(
        ids,
        id -> {
          char operation = OPERATIONS.charAt(roles.get(id));
          int place = ring.indexOf(id);
          return new Monkey(
              choices.list(choices.count(1, items.get(id)), () -> choices.between(50, 99)),
              operation,
              operation == '+' ? choices.between(1, 8) : choices.pick(PRIMES),
              divisors.get(id),
              choices.shuffled(
                  List.of(ring.get((place + 1) % count), ring.get((place + 2) % count))));
        });
  }

  private static boolean staysCalm(List<Monkey> troop) {
    return IntStream.range(0, troop.size())
        .allMatch(
            id -> troop.get(id).items().stream().allMatch(item -> staysCalm(troop, id, item)));
  }

  /** Follows one item through the twenty rounds of part 1. */
  private static boolean staysCalm(List<Monkey> troop, int holder, long worry) {
    int round = 0;
    while (round < 20) {
      Monkey monkey = troop.get(holder);
      if (monkey.inspect(worry) > Integer.MAX_VALUE) {
        return false;
      }
      worry = monkey.inspect(worry) / 3;
      int target = monkey.targets().get(worry % monkey.divisor() == 0 ? 0 : 1);
      round += target < holder ? 1 : 0;
      holder = target;
    }
    return true;
  }
}
