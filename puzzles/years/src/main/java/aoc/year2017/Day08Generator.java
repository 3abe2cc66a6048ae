package aoc.year2017;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * Instructions on some two dozen registers. They are carried out as they are written, so that each
 * condition can compare a register with its own value or one close by. Some register ends above 0,
 * so it does not matter whether those that were never changed count.
 */
@AutoService(Generator.class)
public final class Day08Generator implements Generator {
  private static final List<String> COMPARISONS = List.of("==", "!=", "<", "<=", ">", ">=");
  private static final int LARGEST_AMOUNT = 999;

  private final Map<String, Integer> registers = new TreeMap<>();

  @Override
  public String generate(Choices choices) {
    List<String> names =
        Names.labels(
            choices, Math.min(100, choices.side(1, 25)), Names.LOWER, 1, 3, "if", "inc", "dec");
    Supplier<String> comparison = choices.favouring(COMPARISONS);
    String program =
        choices.lines(choices.count(1, 1000), () -> instruction(choices, names, comparison.get()));
    choices.assume(registers.values().stream().anyMatch(value -> value > 0));
    return program;
  }

  private String instruction(Choices choices, List<String> names, String comparison) {
    String target = choices.pick(names);
    String tested = choices.pick(names);
    boolean decreases = choices.chance(0.5);
    int amount = choices.between(-LARGEST_AMOUNT, LARGEST_AMOUNT);
    int value = registers.getOrDefault(tested, 0);
    int bound = value + (choices.chance(0.7) ? choices.between(-10, 10) : 0);
    if (comparison.equals("!=") ? value != bound : comparison.contains(relation(value, bound))) {
      registers.merge(target, decreases ? -amount : amount, Integer::sum);
    }
    return "%s %s %s if %s %s %s"
        .formatted(target, decreases ? "dec" : "inc", amount, tested, comparison, bound);
  }

  private static String relation(int value, int bound) {
    return value < bound ? "<" : value > bound ? ">" : "=";
  }
}
