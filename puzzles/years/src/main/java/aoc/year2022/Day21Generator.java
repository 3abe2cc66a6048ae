package aoc.year2022;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * A tree of jobs, in which a chain leads from humn to root, and all else works out to constants.
 *
 * <p>The chain is built upwards for two values of humn at once: the one in the input, and the
 * answer to part 2. Every division is exact for both, and every monkey yells a positive number.
 */
@AutoService(Generator.class)
public final class Day21Generator implements Generator {
  /** A shorter chain has small numbers, and a constant in it may be a single monkey. */
  private static final int LONG_CHAIN = 12;

  private static final int LARGEST_YELL = 20;

  /** No number gets much larger, so a double holds them all exactly. */
  private static final long CEILING = 100_000_000_000_000L;

  private record Split(long left, String operation, long right) {}

  private final List<String> jobs = new ArrayList<>();
  private Supplier<String> names = () -> "";
  private boolean isLong;

  /** The top of the chain so far, what it yells in part 1, and how much more in part 2. */
  private String top = "humn";

  private long value;
  private long gap;

  @Override
  public String generate(Choices choices) {
    names = Names.unused(choices, Names.LOWER, 4, 4, "root", "humn");
    int links = choices.count(0, 46);
    isLong = links >= LONG_CHAIN;
    value = choices.between(1, 5000);
    jobs.add("humn: " + value);
    // Many small factors leave a choice of divisors.
    gap =
        isLong ? 151_200L * choices.between(20_000_000, 26_000_000) : 60L * choices.between(1, 99);
    long firstGap = gap;
    choices.list(links, () -> link(choices, firstGap));
    if (choices.chance(0.8)) {
      long larger = value + gap + choices.between(1, Math.abs(gap));
      top = job(constant(choices, larger, choices.count(0, 400)) + " - " + top);
      value = larger - value;
      gap = -gap;
    }
    String other = constant(choices, value + gap, choices.count(0, choices.between(300, 600)));
    jobs.add("root: " + eitherWay(choices, top, "+", other));
    return String.join("\n", choices.shuffled(jobs));
  }

  /** Adds or subtracts, and then may multiply or divide. The gap stays near its first size. */
  private String link(Choices choices, long firstGap) {
    int factor = choices.between(2, choices.chance(0.3) ? 12 : 3);
    boolean divides = gap % factor == 0 && gap > firstGap;
    long next = Math.max(1, value + choices.between(-999, 999));
    next += divides ? Math.floorMod(-next, factor) : 0;
    if (next != value) {
      String change = constant(choices, Math.abs(next - value), 0);
      top = job(next > value ? eitherWay(choices, top, "+", change) : top + " - " + change);
      value = next;
    }
    if (divides) {
      top = job(top + " / " + constant(choices, factor, 0));
      value /= factor;
      gap /= factor;
    } else if (gap <= 2 * firstGap) {
      top = job(eitherWay(choices, top, "*", constant(choices, factor, 0)));
      value *= factor;
      gap *= factor;
    }
    return top;
  }

  /** A monkey that yells a number, with about so many more jobs below it than it needs. */
  private String constant(Choices choices, long number, int spare) {
    if (spare == 0 && (number <= LARGEST_YELL || !isLong)) {
      return job("" + number);
    }
    Split split = split(choices, number, spare > 0);
    int rest = Math.max(0, spare - 1);
    int share = choices.between(0, rest / 2);
    String left = constant(choices, split.left(), rest - share);
    String right = constant(choices, split.right(), share);
    return job(
        "+*".contains(split.operation())
            ? eitherWay(choices, left, split.operation(), right)
            : left + " " + split.operation() + " " + right);
  }

  private static Split split(Choices choices, long number, boolean mayGrow) {
    int small = choices.between(2, LARGEST_YELL);
    if (mayGrow && number * small < CEILING && choices.chance(0.15)) {
      return new Split(number * small, "/", small);
    }
    if (number == 1 || (mayGrow && choices.chance(0.1))) {
      return new Split(number + small, "-", small);
    }
    for (int factor = small; factor > 1; factor--) {
      if (number % factor == 0 && number > factor) {
        return new Split(number / factor, "*", factor);
      }
    }
    long part = Math.min(small, number - 1);
    return new Split(number - part, "+", part);
  }

  private static String eitherWay(Choices choices, String one, String operation, String other) {
    return String.join(" " + operation + " ", choices.shuffled(List.of(one, other)));
  }

  private String job(String job) {
    String name = names.get();
    jobs.add(name + ": " + job);
    return name;
  }
}
