package aoc.year2018;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Graphs;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Steps in a hidden order, and rules that all point forwards in it, so there is no circle. Every
 * step but the last comes before some other. Some inputs are long chains, and some are so wide that
 * the workers run short.
 */
@AutoService(Generator.class)
public final class Day07Generator implements Generator {
  private final Set<String> rules = new LinkedHashSet<>();

  @Override
  public String generate(Choices choices) {
    int count = Math.min(Names.UPPER.length(), choices.side(2, Names.UPPER.length()));
    List<String> steps =
        choices.shuffled(Names.UPPER.chars().limit(count).mapToObj(Character::toString).toList());
    double close = choices.rate(0.05);
    choices.each(Graphs.nodes(count - 1), step -> rules.add(rule(choices, steps, step, close)));
    // About half of the free pairs, so that a new one is soon found.
    int room = (count - 1) * (count - 2) / 4;
    choices.list(
        Math.min(room, choices.count(0, 76)),
        () ->
            rules.add(
                choices.until(
                    () -> rule(choices, steps, choices.between(0, count - 2), close),
                    rule -> !rules.contains(rule))));
    return String.join("\n", choices.shuffled(List.copyOf(rules)));
  }

  private static String rule(Choices choices, List<String> steps, int step, double close) {
    int later = steps.size() - 1 - step;
    // The longer of two leaps keeps the chains about as short as real ones.
    int next =
        step
            + (choices.chance(close)
                ? 1
                : Math.max(choices.between(1, later), choices.between(1, later)));
    return "Step %s must be finished before step %s can begin."
        .formatted(steps.get(step), steps.get(next));
  }
}
