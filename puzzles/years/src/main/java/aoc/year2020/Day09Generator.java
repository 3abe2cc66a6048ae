package aoc.year2020;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * After the preamble, each number is the sum of two of the smaller values before it, so that they
 * grow slowly. One is not: it is the sum of an earlier run, and of no other run.
 */
@AutoService(Generator.class)
public final class Day09Generator implements Generator {
  private static final int PREAMBLE = 25;

  /** The numbers double every twenty lines or so, and many more would overflow. */
  private static final int MOST_SUMS = 974;

  private static final long CEILING = Long.MAX_VALUE / 1000;

  private final List<Long> numbers = new ArrayList<>();

  @Override
  public String generate(Choices choices) {
    List<Long> small = IntStream.rangeClosed(1, 2 * PREAMBLE).asLongStream().boxed().toList();
    numbers.addAll(choices.shuffled(small).subList(0, PREAMBLE));
    int before = choices.between(480, 600);
    choices.list(Math.min(before, choices.count(0, before)), () -> addSum(choices));
    long invalid = choices.until(() -> sumOfRun(choices), this::isNoSumOfTwo);
    numbers.add(invalid);
    int after = MOST_SUMS - before;
    choices.list(Math.min(after, choices.count(0, after)), () -> addSum(choices));
    choices.assume(runsThatMake(invalid) == 1);
    return Layouts.joined("\n", numbers);
  }

  private long addSum(Choices choices) {
    List<Long> values = new ArrayList<>(new TreeSet<>(window()));
    long one = values.remove(choices.between(0, Math.min(4, values.size() - 1)));
    long sum = one + values.get(choices.between(0, Math.min(4, values.size() - 1)));
    choices.assume(sum < CEILING);
    numbers.add(sum);
    return sum;
  }

  private long sumOfRun(Choices choices) {
    int length = choices.tricky(2, 17);
    // The longer the run, the farther back, so that its sum is not far from its neighbours.
    int end = Math.max(length, numbers.size() - 4 * length - choices.between(0, PREAMBLE));
    return numbers.subList(end - length, end).stream().mapToLong(Long::longValue).sum();
  }

  private boolean isNoSumOfTwo(long number) {
    return window().stream().noneMatch(one -> window().contains(number - one));
  }

  /** How many runs of two or more numbers have this sum. */
  private int runsThatMake(long target) {
    int runs = 0;
    for (int start = 0; start < numbers.size(); start++) {
      long sum = numbers.get(start);
      for (int end = start + 1; end < numbers.size() && sum < target; end++) {
        sum += numbers.get(end);
        runs += sum == target ? 1 : 0;
      }
    }
    return runs;
  }

  private List<Long> window() {
    return numbers.subList(numbers.size() - PREAMBLE, numbers.size());
  }
}
