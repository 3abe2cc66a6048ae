package aoc.year2015;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Different weights in rising order: 1 and the first primes, with a few left out. They are drawn
 * again until they can be shared out both in three and in four. A few primes hardly ever can, so
 * short lists are made from all numbers.
 */
@AutoService(Generator.class)
public final class Day24Generator implements Generator {
  private static final int LEFT_OUT = 4;
  private static final int FEWEST_PRIMES = 20;

  /** Keeps the entanglement within a long. */
  private static final int MOST_PACKAGES = 36;

  @Override
  public String generate(Choices choices) {
    int packages = Math.min(MOST_PACKAGES, choices.count(8, choices.between(28, 29)));
    List<Integer> stock =
        Stream.iterate(1, weight -> weight + 1)
            .filter(weight -> packages < FEWEST_PRIMES || isPrimeOrOne(weight))
            .limit(packages + LEFT_OUT)
            .toList();
    return Layouts.joined(
        "\n",
        choices.until(
            () -> leaveOut(choices, stock),
            weights -> sharesOut(weights, 3) && sharesOut(weights, 4)));
  }

  private static boolean isPrimeOrOne(int number) {
    return IntStream.range(2, number).noneMatch(divisor -> number % divisor == 0);
  }

  private static List<Integer> leaveOut(Choices choices, List<Integer> stock) {
    List<Integer> weights = new ArrayList<>(stock);
    choices.list(LEFT_OUT, () -> weights.remove(choices.between(0, weights.size() - 1)));
    return weights;
  }

  /** Fills one group after another and never goes back, so it may overlook a way. */
  private static boolean sharesOut(List<Integer> weights, int groups) {
    int total = weights.stream().mapToInt(weight -> weight).sum();
    List<Integer> left = new ArrayList<>(weights);
    return total % groups == 0
        && IntStream.range(0, groups).allMatch(group -> take(left, left.size(), total / groups));
  }

  /** Removes, if it can, some of the first {@code count} weights that add up to a load. */
  private static boolean take(List<Integer> weights, int count, int load) {
    for (int i = count - 1; i >= 0 && load > 0; i--) {
      int weight = weights.get(i);
      if (take(weights, i, load - weight)) {
        return weights.remove(Integer.valueOf(weight));
      }
    }
    return load == 0;
  }
}
